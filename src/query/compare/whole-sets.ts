// The earliest clients have about a hundred tables; a mod seldom ships half as many.
const FEWEST_OF_A_CLIENT = 50;
// A client that dropped a few tables is still whole.
const SHARE_OF_THE_OTHER = 0.9;

/** Whether a set looks like a whole client, so that a table missing from it is really absent. */
export function looksWhole(tableCount: number, otherCount: number): boolean {
  return tableCount >= FEWEST_OF_A_CLIENT && tableCount >= otherCount * SHARE_OF_THE_OTHER;
}
