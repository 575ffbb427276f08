import { defineConfig, type Project } from '@playwright/test';
import { chromiumLaunchOptions, findFirefox } from './src/cli/scripts/browsers.mjs';

const firefox = findFirefox();
const firefoxProject: Project = {
  name: 'firefox',
  testMatch: 'smoke.spec.ts',
  // A stock Firefox is driven over WebDriver BiDi, which is slow.
  timeout: 180_000,
  use: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: { executablePath: firefox, firefoxUserPrefs: { 'network.dns.disabled': true } },
  },
};

// DBC_TEST_URL points the tests at a running server. Otherwise the launcher takes DBC_TEST_PORT or any
// free port, and Playwright copies the URL that it prints into that variable for the test workers.
const baseURL = process.env['DBC_TEST_URL'];

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a busy machine fails nothing; a test that passes never waits for them.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
    // Only the tests of installing need the whole app cached.
    serviceWorkers: 'block',
  },
  projects: [
    { name: 'chromium', use: { browserName: 'chromium', launchOptions: chromiumLaunchOptions() } },
    ...(firefox ? [firefoxProject] : []),
  ],
  webServer: baseURL
    ? undefined
    : {
        command: `node src/cli/scripts/start.mjs --no-open --port ${process.env['DBC_TEST_PORT'] ?? 0}`,
        wait: { stdout: /running at (?<DBC_TEST_URL>http:\S+)/ },
        timeout: 300_000,
      },
});
