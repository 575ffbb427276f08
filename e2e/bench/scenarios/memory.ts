import type { Tab } from '../browser/tab';
import { MB, megabytes, verdictOf, type Result } from '../report';

/** For code, the DOM and whatever else does not grow with the files. */
export const FIXED_MEMORY: number = 40 * MB;
const PAGE_MEMORY = 30 * MB;
// The views and definitions that were loaded on demand stay, with their compiled code.
const CODE_MEMORY = 10 * MB;

export function pageMemoryResult(subject: string, bytes: number): Result {
  return {
    measure: `${subject}: memory of the page alone`,
    app: megabytes(bytes),
    target: `under ${megabytes(PAGE_MEMORY)}`,
    verdict: verdictOf(bytes < PAGE_MEMORY),
  };
}

/** Gives the bytes that the tab holds afterwards. */
export async function closeAllFiles(tab: Tab): Promise<number> {
  await tab.page.locator('a[href="#/files"]').first().click();
  await tab.page.getByRole('button', { name: 'Close all' }).click();
  await tab.page.getByRole('button', { name: 'Try sample data' }).waitFor();
  return (await tab.memory()).total;
}

export function closedResult(subject: string, { empty, closed }: Record<'empty' | 'closed', number>): Result {
  return {
    measure: `${subject}: memory after closing`,
    app: megabytes(closed),
    target: `the empty page + ${megabytes(CODE_MEMORY)}: ${megabytes(empty + CODE_MEMORY)}`,
    verdict: verdictOf(closed <= empty + CODE_MEMORY),
  };
}
