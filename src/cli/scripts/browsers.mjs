import { existsSync } from 'node:fs';
import { fail, findProgram, run, tryRun } from './run.mjs';

/**
 * @param {string} setting The environment variable that names the browser.
 * @param {string[]} usualNames
 */
function findBrowser(setting, usualNames) {
  const chosen = process.env[setting];
  if (!chosen) return findProgram(usualNames);
  return findProgram([chosen]) ?? fail(`${setting} is set to ${chosen}, which is not a program.`);
}

function findChromium() {
  return findBrowser('DBC_CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome', 'chrome']);
}

export function findFirefox() {
  return findBrowser('DBC_FIREFOX', ['firefox-esr', 'firefox']);
}

// Each window would load the address bar's two pop-up pages, a quarter of the tests' time. This list takes
// the place of Playwright's own, so it repeats the features that use the network or upset a test.
const DISABLED_FEATURES =
  `WebUIOmniboxPopup WebUIOmniboxAimPopup AimEnabled DialMediaRouteProvider MediaRouter
  NetworkTimeServiceQuerying OptimizationHints Translate HttpsUpgrades PaintHolding DestroyProfileOnBrowserClose
  AvoidUnnecessaryBeforeUnloadCheckSync`.split(/\s+/);

/** With no path, Playwright uses its own download. */
export function chromiumLaunchOptions() {
  return {
    executablePath: findChromium(),
    // No test may reach another host, and left alone Chromium calls several as it starts.
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      `--disable-features=${DISABLED_FEATURES.join(',')}`,
      '--disable-quic',
      '--disable-sync',
      '--no-first-run',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    ],
  };
}

function installFromDebian() {
  // Ubuntu has apt too, but its chromium package is only a pointer to a snap.
  if (
    process.getuid?.() !== 0 ||
    !findProgram(['apt-get']) ||
    !tryRun('grep -q ^ID=debian /etc/os-release')
  ) {
    return false;
  }
  console.log("Chromium was not found: installing Debian's package.");
  return tryRun(
    'apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends chromium',
  );
}

export async function ensureChromium() {
  if (findChromium()) return;
  const { chromium } = await import('playwright-core');
  if (existsSync(chromium.executablePath()) || installFromDebian()) return;
  console.log("Chromium was not found: downloading Playwright's. Set DBC_CHROMIUM to use one of your own.");
  const mayInstallLibraries = process.getuid?.() === 0 && findProgram(['apt-get']);
  run(`playwright install chromium${mayInstallLibraries ? ' --with-deps' : ''}`);
}
