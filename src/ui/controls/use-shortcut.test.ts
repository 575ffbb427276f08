import { expect, it } from 'vitest';
import { isCommand, shortcutKey } from './use-shortcut';

it.each([
  ['Russian', 'ф', 'KeyA', 'a'],
  ['Arabic, where one key types two letters', 'لا', 'KeyB', 'b'],
  ['Arabic, with Shift', '؟', 'Slash', '?'],
  ['an input method', 'Process', 'KeyK', 'k'],
  ['Dvorak', 'c', 'KeyI', 'c'],
  ['French, for a letter', 'a', 'KeyQ', 'a'],
  ['French, for a digit', 'à', 'Digit0', '0'],
  ['Caps Lock', 'X', 'KeyX', 'x'],
  ['any layout, for a named key', 'Enter', 'NumpadEnter', 'Enter'],
])('names the key in %s', (layout, key, code, name) => {
  expect(shortcutKey({ key, code, shiftKey: layout.includes('Shift') })).toBe(name);
});

it('does not take AltGr for Ctrl', () => {
  expect(isCommand({ ctrlKey: true, altKey: true, metaKey: false })).toBe(false);
  expect(isCommand({ ctrlKey: false, altKey: false, metaKey: true })).toBe(true);
});
