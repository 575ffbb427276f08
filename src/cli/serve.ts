import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import getPort, { portNumbers } from 'get-port';
import open from 'open';
import { openDefinitionsFolder } from './definitions-folder';
import { createSiteServer } from './server';
import { UsageError } from './usage-error';

export interface ServeOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly definitions?: string;
}

export const LOOPBACK = '127.0.0.1';
/** Neighbours come first, so that a second copy tends to get the same port, and its saved work, each time. */
const NEIGHBOURS_TRIED = 10;

/** Windows refuses access to the ranges of ports that it has set aside. */
const PORT_ERRORS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'is in use',
  EACCES: 'is not open to this user',
};

export async function listenOn(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const cause = PORT_ERRORS[(error as NodeJS.ErrnoException).code ?? ''];
    if (!cause) throw error;
    throw new UsageError(`Port ${port} ${cause}. Choose another with --port, or leave the option out.`);
  }
}

export async function listenNear(server: Server, first: number): Promise<number> {
  const port = await getPort({ host: LOOPBACK, port: portNumbers(first, first + NEIGHBOURS_TRIED) });
  return listenOn(server, port);
}

async function openBrowser(url: string): Promise<void> {
  const report = (): void => console.log('No browser could be opened. Open the address above yourself.');
  const opener = await open(url).catch(report);
  opener?.on('exit', (code) => code && report());
}

export async function serve(options: ServeOptions, defaultPort: number): Promise<void> {
  // This file runs from dist-cli/.
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
  if (!existsSync(join(folder, 'index.html'))) {
    throw new UsageError(`The app is missing from ${folder}. Run npm run build.`);
  }
  const readDefinitions = options.definitions
    ? await openDefinitionsFolder(resolve(options.definitions))
    : undefined;
  const server = createSiteServer({ folder, readDefinitions });
  const port = await (options.port === undefined
    ? listenNear(server, defaultPort)
    : listenOn(server, options.port));

  if (options.port === undefined && port !== defaultPort) {
    console.log(
      `Port ${defaultPort} is busy, so port ${port} is used. The browser keeps saved work per port: ` +
        `what you saved on ${defaultPort} will not show here.`,
    );
  }
  const url = `http://${LOOPBACK}:${port}/`;
  console.log(`dbc-viewer is running at ${url}\nPress Ctrl+C to stop it.`);
  if (options.open) await openBrowser(url);
}
