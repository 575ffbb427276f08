import type { Tab } from '../browser/tab';
import { ms, verdictOf, type Result } from '../report';

const CANCEL_MS = 500;

/** From pressing Cancel, once progress shows, until the work is gone. */
export async function timeCancel({ page }: Tab): Promise<number> {
  await page.locator('progress[value]').waitFor();
  const cancel = page.getByRole('button', { name: 'Cancel' });
  const start = performance.now();
  await cancel.click();
  await cancel.waitFor({ state: 'hidden' });
  return performance.now() - start;
}

/** `time` is Infinity where the work went on. */
export function cancelResult(subject: string, time: number): Result {
  return {
    measure: `${subject}: Cancel, while progress shows`,
    app: ms(time),
    target: `under ${ms(CANCEL_MS)}`,
    verdict: verdictOf(time < CANCEL_MS),
  };
}
