#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openDefinitionsFolder } from './definitions-folder.js';
import { listenNear, listenOn, LOOPBACK } from './listen.js';
import { openBrowser } from './open-browser.js';
import { DEFAULT_PORT, HELP, LaunchError, type Options, parseOptions } from './options.js';
import { createSiteServer } from './server.js';

// This file runs from dist-cli/.
const packageRoot = fileURLToPath(new URL('..', import.meta.url));

function readVersion(): string {
  const manifest = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as { version: string };
  return manifest.version;
}

async function serve(options: Options): Promise<void> {
  const folder = join(packageRoot, 'dist');
  if (!existsSync(join(folder, 'index.html')))
    throw new LaunchError(`The app is missing from ${folder}. Run npm run build.`);
  const readDefinitions = options.definitions
    ? await openDefinitionsFolder(resolve(options.definitions))
    : undefined;

  const server = createSiteServer({ folder, readDefinitions });
  const port = await (options.port === undefined
    ? listenNear(server, DEFAULT_PORT)
    : listenOn(server, options.port));
  if (options.port === undefined && port !== DEFAULT_PORT) {
    console.log(
      `Port ${DEFAULT_PORT} is busy, so port ${port} is used. The browser keeps saved work per port: ` +
        `what you saved on ${DEFAULT_PORT} will not show here.`,
    );
  }
  const url = `http://${LOOPBACK}:${port}/`;
  console.log(`dbc-viewer is running at ${url}\nPress Ctrl+C to stop it.`);
  if (options.open) openBrowser(url);
}

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else if (options.version) console.log(readVersion());
  else await serve(options);
} catch (error) {
  if (!(error instanceof LaunchError)) throw error;
  console.error(`dbc-viewer: ${error.message}`);
  process.exitCode = 1;
}
