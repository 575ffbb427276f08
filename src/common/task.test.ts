import { expect, test, vi } from 'vitest';
import { backgroundTask, createTask } from './task';

test('background work stands still while another request runs, and can be cancelled meanwhile', async ({
  onTestFinished,
}) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let isAlone = false;
  const outcomes = [];
  const [kept, cancelled] = [createTask(() => {}), createTask(() => {})];
  for (const task of [kept, cancelled]) {
    void backgroundTask({ task, isAlone: () => isAlone })
      .checkpoint(0)
      .then(
        () => outcomes.push('went on'),
        (error) => outcomes.push(error.name),
      );
  }
  cancelled.cancel();
  await vi.advanceTimersByTimeAsync(5000);
  expect(outcomes).toEqual(['CancelledError']);
  isAlone = true;
  await vi.advanceTimersByTimeAsync(100);
  expect(outcomes).toEqual(['CancelledError', 'went on']);
});
