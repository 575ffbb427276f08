import { useEffect, useEffectEvent } from 'react';

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('input:not([type=checkbox], [type=file]), textarea, select')
  );
}

/** Ctrl or Cmd is held. AltGr, which types letters and signs, comes as Ctrl and Alt, and is none. */
export function isCommand(event: Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'altKey'>): boolean {
  return (event.ctrlKey || event.metaKey) && !event.altKey;
}

/**
 * The key as a shortcut names it: a letter in lower case, a sign, or a name such as `Enter`. A key that types
 * no ASCII, as in a Russian layout or an input method, goes by its place on a US keyboard.
 */
export function shortcutKey({
  key,
  code,
  shiftKey,
}: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>): string {
  if (!/[^ -~]|^Process$/.test(key)) return key.length === 1 ? key.toLowerCase() : key;
  if (code === 'Slash') return shiftKey ? '?' : '/';
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? key;
}

/** A key that works anywhere on the page. Only one `withCommand` does so in a text box too, unless told otherwise. */
export function useShortcut(
  key: string,
  action: () => void,
  { withCommand = false, whileTyping = withCommand }: { withCommand?: boolean; whileTyping?: boolean } = {},
): void {
  const run = useEffectEvent(action);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (shortcutKey(event) !== key || isCommand(event) !== withCommand) return;
      if (!whileTyping && isTyping(event.target)) return;
      event.preventDefault();
      run();
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [key, withCommand, whileTyping]);
}
