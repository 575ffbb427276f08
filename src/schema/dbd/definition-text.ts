import { FileError } from '../../formats/file-error';
import { figure } from '../../formats/wording';

/** The largest real definition is under 100 KiB. */
export const MAX_DEFINITION_BYTES: number = 4 * 2 ** 20;
// Enough of a line to recognize it in a message.
const QUOTED_CHARACTERS = 60;

export interface Line {
  readonly number: number;
  /** Trimmed, and without its comment. */
  readonly text: string;
  readonly comment?: string;
}

export function checkDefinitionSize(size: number): void {
  if (size <= MAX_DEFINITION_BYTES) return;
  const sizes = `${figure(size)} bytes, and the limit for a definition is 4 MiB`;
  throw new FileError('limit', `The file has ${sizes}.`);
}

// Windows editors and shells save UTF-16, with or without a byte order mark.
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first && second === 0) return 'utf-16le';
  if (first === 0 && second) return 'utf-16be';
  return 'utf-8';
}

export function decodeDefinition(bytes: Uint8Array): string {
  checkDefinitionSize(bytes.length);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function splitLines(text: string): Line[] {
  checkDefinitionSize(text.length);
  return text.split(/\r\n?|\n/).map((line, index) => {
    const number = index + 1;
    const slashes = line.indexOf('//');
    if (slashes < 0) return { number, text: line.trim() };
    return { number, text: line.slice(0, slashes).trim(), comment: line.slice(slashes + 2).trim() };
  });
}

export function lineError({ number, text }: Line, problem: string): FileError {
  const quoted = text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
  return new FileError('damaged', `Line ${number} ("${quoted}") ${problem}.`);
}
