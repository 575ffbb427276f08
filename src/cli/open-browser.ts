import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

export function openBrowser(url: string): void {
  const [command, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  const report = (): void => console.log('No browser could be opened. Open the address above yourself.');
  // Detached, so that stopping the server does not close a browser that it started.
  spawn(command, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', report)
    .on('exit', (code) => {
      if (code) report();
    })
    .unref();
}
