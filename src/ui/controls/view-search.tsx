import { useEffect, useRef, type KeyboardEventHandler, type ReactElement } from 'react';
import { setParams, useRoute } from '../routing/router';
import { useShortcut } from './use-shortcut';

interface ViewSearchProps {
  readonly label: string;
  readonly placeholder: string;
  readonly takesFocus?: boolean;
  readonly onKeyDown?: KeyboardEventHandler;
}

/** What the view's search box holds. */
export function useViewSearch(): string {
  return useRoute().params['q']?.trim() ?? '';
}

/** A toolbar's search box. Its text is the URL's `q`, and `/` goes to it. */
export function ViewSearch({ label, placeholder, takesFocus, onKeyDown }: ViewSearchProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  useShortcut('/', () => input.current?.select());
  useEffect(() => {
    if (takesFocus) input.current?.focus();
  }, [takesFocus]);
  return (
    <input
      ref={input}
      type="search"
      className="input view-search"
      aria-label={label}
      placeholder={placeholder}
      value={useRoute().params['q'] ?? ''}
      onChange={({ target }) => setParams({ q: target.value })}
      onKeyDown={onKeyDown}
    />
  );
}
