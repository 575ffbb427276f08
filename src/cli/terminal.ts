import { once } from 'node:events';
import { styleText } from 'node:util';
import { createTask, type CancellableTask } from '../common/task';

export type Colour = 'bold' | 'green' | 'red' | 'yellow';

const { stdout, stderr } = process;
const CLEAR_LINE = '\r\u001B[K';
/** Lines are gathered into writes of about this many characters. */
const CHUNK_LENGTH = 2 ** 16;

let isProgressShown = false;

export function clearProgress(): void {
  if (isProgressShown) stderr.write(CLEAR_LINE);
  isProgressShown = false;
}

/** A task whose progress shows on a terminal, and nowhere else. */
export function terminalTask(): CancellableTask {
  return createTask((fraction) => {
    if (!stderr.isTTY) return;
    stderr.write(`${CLEAR_LINE}${Math.round(fraction * 100)}%`);
    isProgressShown = true;
  });
}

/** Names and texts come from files, and a control character in one must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

export function coloured(colour: Colour | undefined, text: string): string {
  const plain = printable(text);
  return colour && stdout.isTTY && stdout.hasColors() ? styleText(colour, plain) : plain;
}

/** A message, which goes to stderr. Each further argument is a line of its own. */
export function say(...lines: string[]): void {
  clearProgress();
  stderr.write(`dbc-viewer: ${lines.map(printable).join('\n')}\n`);
}

/** Waits while the reader lags, so that output does not pile up in memory. */
export async function print(chunk: string | Uint8Array): Promise<void> {
  clearProgress();
  if (!stdout.write(chunk)) await once(stdout, 'drain');
}

export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    await print(chunk);
    chunk = '';
  }
  await print(chunk);
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value, undefined, 2)}\n`);
}
