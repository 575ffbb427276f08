import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Input } from './inputs';
import { targetNamed } from './targets/index';

/** Holds the bytes themselves, so that it outlives changes to the mutations. */
interface SavedInput {
  readonly target: string;
  readonly origin: string;
  readonly cause: string;
  readonly base64: string;
}

const FOLDER = 'fuzz-findings';

/** Gives the path of the new file. */
export function saveInput(name: string, target: string, { origin, bytes }: Input, cause: string): string {
  const saved: SavedInput = {
    target,
    origin: origin.name,
    cause,
    base64: Buffer.from(bytes).toString('base64'),
  };
  const path = join(FOLDER, `${name}.json`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, JSON.stringify(saved, undefined, 2));
  return path;
}

export async function loadInput(path: string): Promise<Input & { target: string }> {
  const { target, origin: name, base64 } = JSON.parse(readFileSync(path, 'utf8')) as SavedInput;
  const origin = (await targetNamed(target).seeds()).find((seed) => seed.name === name);
  if (!origin) throw new Error(`The target ${target} no longer has the seed "${name}".`);
  return { target, origin, bytes: new Uint8Array(Buffer.from(base64, 'base64')) };
}
