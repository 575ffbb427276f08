import { useEffect, useEffectEvent } from 'react';

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('input:not([type=checkbox], [type=file]), textarea, select')
  );
}

/** The key as a shortcut names it. A layout with no Latin letters, such as Russian, goes by the key's place. */
export function shortcutKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  return (/^[^ -~]$/.test(key) ? code.replace(/^Key/, '') : key).toLowerCase();
}

/** A key that works anywhere on the page. Without `withCommand` (Ctrl or Cmd) it leaves typing alone. */
export function useShortcut(key: string, action: () => void, { withCommand = false } = {}): void {
  const run = useEffectEvent(action);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (shortcutKey(event) !== key || (event.ctrlKey || event.metaKey) !== withCommand) return;
      // AltGr, which types letters and signs, comes as Ctrl and Alt.
      if (withCommand && event.altKey) return;
      if (!withCommand && isTyping(event.target)) return;
      event.preventDefault();
      run();
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [key, withCommand]);
}
