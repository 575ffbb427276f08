import type { CallOptions } from '../client/worker-client';
import { writeClipboard, type ClipboardText } from './clipboard';
import { runJob, showMessage } from './messages';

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
