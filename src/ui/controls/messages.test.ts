import { afterEach, expect, it, vi } from 'vitest';
import { showMessage, useMessages } from './messages';

afterEach(() => {
  vi.useRealTimers();
});

it('keeps a repeated message in its place, and starts its time again', () => {
  vi.useFakeTimers();
  useMessages.setState({ messages: [] });
  showMessage({ severity: 'info', text: 'Ready.' });
  showMessage({ severity: 'error', text: 'Failed.' });
  const before = useMessages.getState().messages;
  vi.advanceTimersByTime(4000);
  showMessage({ severity: 'info', text: 'Ready.' });
  vi.advanceTimersByTime(4000);
  expect(useMessages.getState().messages).toEqual(before);
  vi.advanceTimersByTime(4000);
  expect(useMessages.getState().messages).toEqual(before.slice(1));
});
