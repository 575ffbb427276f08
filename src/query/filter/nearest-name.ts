import { foldText } from './text-pattern';

// No name is longer, and the distance costs the product of the two lengths.
const COMPARED_LENGTH = 64;

/** The insertions, deletions, replacements and swaps of neighbours that turn one text into the other. */
function editDistance(from: string, to: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: to.length + 1 }, (_, length) => length);
  for (let i = 1; i <= from.length; i++) {
    const current = [i];
    for (let j = 1; j <= to.length; j++) {
      const replaced = (previous[j - 1] ?? 0) + (from[i - 1] === to[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const swapped = isSwap ? (older[j - 2] ?? 0) + 1 : Infinity;
      current.push(Math.min(replaced, swapped, (previous[j] ?? 0) + 1, (current[j - 1] ?? 0) + 1));
    }
    [older, previous] = [previous, current];
  }
  return previous[to.length] ?? 0;
}

function distance(typed: string, name: string): number {
  // A part of a name is a better clue than two slips of the finger, and a worse one than a single slip.
  const asPart = name.includes(typed) ? 2 - typed.length / name.length : Infinity;
  return Math.min(asPart, editDistance(typed, name.replace(/_lang$/, '')), editDistance(typed, name));
}

/** The name that was most likely meant. The first wins a tie. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const folded = foldText(typed).slice(0, COMPARED_LENGTH);
  let nearest: string | undefined;
  let least = Infinity;
  for (const name of names) {
    const current = distance(folded, foldText(name).slice(0, COMPARED_LENGTH));
    if (current < least) [nearest, least] = [name, current];
  }
  return nearest;
}
