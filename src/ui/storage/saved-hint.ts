export const HINT_KEY = 'dbc-viewer.saved';
export const SAVED = 'saved';

/**
 * Says at once what IndexedDB says only later: whether there is work to wait for. It is `SAVED`, or
 * the id of a drop that is still being saved. Nothing is lost if it is wrong or missing.
 */
export function readHint(): string | undefined {
  try {
    return localStorage.getItem(HINT_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeHint(hint: string | undefined): void {
  try {
    if (hint) localStorage.setItem(HINT_KEY, hint);
    else localStorage.removeItem(HINT_KEY);
  } catch {
    // Without it, the empty page shows until the work is back.
  }
}
