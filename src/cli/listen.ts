import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { LaunchError } from './options.js';

export const LOOPBACK = '127.0.0.1';
/** Neighbours come first, so that a second copy tends to get the same port, and its saved work, each time. */
const NEIGHBOURS_TRIED = 10;
const ANY_FREE_PORT = 0;

/** Windows refuses access to the ranges of ports that it has set aside. */
const OBSTACLES: Readonly<Record<string, string>> = {
  EADDRINUSE: 'is in use',
  EACCES: 'is not open to this user',
};

/** Resolves to the port, or to what is in the way. */
async function tryPort(server: Server, port: number): Promise<number | string> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const obstacle = OBSTACLES[(error as NodeJS.ErrnoException).code ?? ''];
    if (!obstacle) throw error;
    return obstacle;
  }
}

export async function listenOn(server: Server, port: number): Promise<number> {
  const result = await tryPort(server, port);
  if (typeof result === 'number') return result;
  throw new LaunchError(`Port ${port} ${result}. Choose another with --port, or leave the option out.`);
}

export async function listenNear(server: Server, firstPort: number): Promise<number> {
  for (let port = firstPort; port <= firstPort + NEIGHBOURS_TRIED; port++) {
    const result = await tryPort(server, port);
    if (typeof result === 'number') return result;
  }
  return listenOn(server, ANY_FREE_PORT);
}
