import { expect, test } from 'vitest';
import { inTurn } from '../client/worker-client';
import { download } from './download-and-copy';

test('a download is built only once the edit that was on its way is made', async () => {
  const steps: string[] = [];
  void inTurn(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    steps.push('edit');
  });
  await download('Saving', () => {
    steps.push('build');
    return Promise.reject(new Error('There is no page to download from.'));
  });
  expect(steps).toEqual(['edit', 'build']);
});
