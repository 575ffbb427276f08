import type { BuildRange } from '../build';
import type { Term } from '../meaning';
import { lineError, splitLines, type Line } from './definition-text';
import { parseBuildList } from './parse-builds';

/** One named value of a `.dbdf` or `.dbde` file. */
export interface TermEntry {
  readonly value: bigint;
  readonly term: Term;
  /** Undefined where the line names no builds. */
  readonly builds?: readonly BuildRange[];
}

// (BUILD list) value name
const ENTRY = /^(?:\(BUILD ([^)]+)\)\s*)?(0x[\da-f]{1,16}|-?\d{1,20})(?:\s+(.*))?$/i;
const CONSTANT_CASE = /^[A-Z\d_]+\??$/;
/** What a build list may say for a whole major version, from 1 on. */
const EXPANSIONS = [
  'vanilla',
  'tbc',
  'wotlk',
  'cata',
  'mop',
  'wod',
  'legion',
  'bfa',
  'sl',
  'df',
  'tww',
  'midnight',
];

function parseBuilds(text: string, line: Line): BuildRange[] {
  const spelledOut = text.replaceAll(/[a-z]+/gi, (word) => {
    const major = EXPANSIONS.indexOf(word.toLowerCase()) + 1;
    return major > 0 ? `${major}.0.0.0-${major}.999.0.0` : word;
  });
  return parseBuildList(spelledOut, line);
}

/** `PLAY_NO_VISUAL` becomes `Play no visual`, to sit beside the built-in badges. */
function termOf(name: string, about: string | undefined): Term {
  if (!CONSTANT_CASE.test(name)) return { name, about };
  const words = name.replaceAll('_', ' ').trim();
  return { name: words.charAt(0) + words.slice(1).toLowerCase(), about, constant: name.replace('?', '') };
}

function parseLine(line: Line): TermEntry[] {
  const [, builds, value, name] = ENTRY.exec(line.text) ?? [];
  if (value === undefined) throw lineError(line, 'is not a value and its name, such as "0x4 HIDDEN"');
  if (!name) return [];
  const entry = { value: BigInt(value), term: termOf(name, line.comment) };
  return [builds === undefined ? entry : { ...entry, builds: parseBuilds(builds, line) }];
}

export function parseTerms(text: string): TermEntry[] {
  return splitLines(text)
    .filter((line) => line.text !== '')
    .flatMap(parseLine);
}
