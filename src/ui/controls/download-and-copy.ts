import { untilChanged, type CallOptions } from '../client/worker-client';
import { runJob, showMessage } from './messages';

// The browser reads the blob after the click has returned.
const REVOKE_AFTER_MS = 60_000;

export interface NamedBlob {
  readonly fileName: string;
  readonly blob: Blob;
  /** Shown once the download has started. */
  readonly notes?: readonly string[];
}

/** Builds a file, with progress and Cancel, and hands it to the browser as a download. False if not built. */
export async function download(
  label: string,
  build: (options: CallOptions) => Promise<NamedBlob>,
): Promise<boolean> {
  const file = await runJob(label, (options) => untilChanged().then(() => build(options)));
  if (!file) return false;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file.blob);
  link.download = file.fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
  if (file.notes?.length)
    showMessage({ severity: 'warning', text: `${file.fileName}: ${file.notes.join(' ')}` });
  return true;
}

const CLIPBOARD_TYPES = { text: 'text/plain', html: 'text/html' } as const;

/**
 * `subject` completes "Copied …". Call it during the click or key press, as Safari allows no later write:
 * the clipboard is promised the `forms` at once, and takes them when `build` has made them.
 */
export async function copy<Form extends keyof typeof CLIPBOARD_TYPES = 'text'>(
  subject: string,
  build: (options: CallOptions) => Promise<Record<NoInfer<Form>, string>>,
  forms: readonly Form[] = ['text' as Form],
): Promise<void> {
  await runJob(`Copying ${subject}`, async (options) => {
    if (!window.isSecureContext) throw new Error('Browsers allow it only over HTTPS, or on localhost.');
    const content = untilChanged().then(() => build(options));
    const blobs = Object.fromEntries(
      forms.map((form) => {
        const type = CLIPBOARD_TYPES[form];
        return [type, content.then((made) => new Blob([made[form]], { type }))];
      }),
    );
    // The blobs fail first, and with the true cause: the clipboard says only that it got nothing.
    await Promise.all([...Object.values(blobs), navigator.clipboard.write([new ClipboardItem(blobs)])]);
    showMessage({ severity: 'info', text: `Copied ${subject}.` });
  });
}
