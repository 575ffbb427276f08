import type { CallOptions } from '../client/worker-client';
import { runJob, showMessage } from './messages';

export interface ClipboardText {
  readonly text: string;
  readonly html?: string;
}

type Forms = readonly (readonly [type: string, content: string])[];

/** False once the user's key press or click is some seconds old. */
function writeByCopyEvent(forms: Forms): boolean {
  let isWritten = false;
  function fill(event: ClipboardEvent): void {
    for (const [type, content] of forms) event.clipboardData?.setData(type, content);
    event.preventDefault();
    isWritten = true;
  }
  document.addEventListener('copy', fill);
  // Deprecated, but nothing else raises a copy event.
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isWritten;
}

/** The copy event goes first: the Clipboard API needs HTTPS, and parses HTML under the page's policy. */
async function writeClipboard({ text, html }: ClipboardText): Promise<void> {
  const forms = Object.entries({ 'text/plain': text, ...(html !== undefined && { 'text/html': html }) });
  if (writeByCopyEvent(forms)) return;
  if (!window.isSecureContext) throw new Error('The browser did not allow it. Try again with fewer cells.');
  const blobs = forms.map(([type, content]) => [type, new Blob([content], { type })] as const);
  await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
}

// The browser reads the blob after the click has returned.
const REVOKE_AFTER_MS = 60_000;

export interface NamedBlob {
  readonly fileName: string;
  readonly blob: Blob;
}

/** Builds a file, with progress and Cancel, and hands it to the browser as a download. */
export async function download(
  label: string,
  build: (options: CallOptions) => Promise<NamedBlob>,
): Promise<void> {
  const file = await runJob(label, build);
  if (!file) return;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file.blob);
  link.download = file.fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

/** `subject` completes "Copied …". */
export async function copy(
  subject: string,
  build: (options: CallOptions) => ClipboardText | Promise<ClipboardText>,
): Promise<void> {
  await runJob(`Copying ${subject}`, async (options) => {
    await writeClipboard(await build(options));
    showMessage({ severity: 'info', text: `Copied ${subject}.` });
  });
}
