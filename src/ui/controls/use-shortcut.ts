import { useEffect, useEffectEvent } from 'react';

function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('input:not([type=checkbox], [type=file]), textarea, select')
  );
}

/** A key that works anywhere on the page. Without `withCommand` (Ctrl or Cmd) it leaves typing alone. */
export function useShortcut(key: string, action: () => void, { withCommand = false } = {}): void {
  const run = useEffectEvent(action);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key.toLowerCase() !== key || (event.ctrlKey || event.metaKey) !== withCommand) return;
      if (!withCommand && isTyping(event.target)) return;
      event.preventDefault();
      run();
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [key, withCommand]);
}
