import { createHash } from 'node:crypto';

/** The styles in copied cells (query/export/clipboard.ts), which Chromium parses under the page's policy. */
const CLIPBOARD_STYLES = [
  'mso-number-format:"\\@";white-space:pre-wrap',
  'mso-data-placement:same-cell',
  'mso-spacerun:yes',
].map((style) => `'sha256-${createHash('sha256').update(style).digest('base64')}'`);

/** No inline script, no other inline style, and no other host but the one that the definitions come from. */
export const CONTENT_SECURITY_POLICY: string = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  `style-src-attr 'unsafe-hashes' ${CLIPBOARD_STYLES.join(' ')}`,
  "img-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "connect-src 'self' https://raw.githubusercontent.com",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
