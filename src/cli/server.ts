import { createHash } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { readInside, type DefinitionsReader } from './definitions-folder';
import { CONTENT_SECURITY_POLICY } from './policy';

export interface Site {
  /** The built app. */
  readonly folder: string;
  readonly readDefinitions?: DefinitionsReader;
}

const DEFINITIONS_URL = 'wowdbdefs/';
const PLAIN_TEXT = 'text/plain; charset=utf-8';
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.ico': 'image/x-icon',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/** Another site can point its own name at this computer, but its requests then carry that name. Any port will do, so that forwarded ports work. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Without its leading slash. Undefined if it is malformed, or names a hidden file or a parent folder. */
function requestedPath(url: string): string | undefined {
  try {
    const path = decodeURIComponent(url.replace(/\?.*/, ''));
    return /\/\.|\\/.test(path) ? undefined : path.slice(1) || 'index.html';
  } catch {
    return undefined;
  }
}

function readPath({ folder, readDefinitions }: Site, path: string): Promise<Buffer | undefined> {
  if (readDefinitions && path === 'definitions.json') {
    return Promise.resolve(Buffer.from(JSON.stringify({ url: DEFINITIONS_URL })));
  }
  if (readDefinitions && path.startsWith(DEFINITIONS_URL))
    return readDefinitions(path.slice(DEFINITIONS_URL.length));
  return readInside(folder, path);
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'Content-Type': PLAIN_TEXT, 'Cache-Control': 'no-store' }).end(`${message}\n`);
}

async function answer(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  // The page's own copy of the policy does not bind its workers.
  response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
  if (!OWN_HOST.test(request.headers.host ?? '')) {
    return refuse(response, 403, 'dbc-viewer answers only to 127.0.0.1 and localhost.');
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return refuse(response.setHeader('Allow', 'GET, HEAD'), 405, 'dbc-viewer only serves files.');
  }
  const path = requestedPath(request.url ?? '/');
  const body = path === undefined ? undefined : await readPath(site, path);
  if (path === undefined || !body) return refuse(response, 404, 'Not found.');

  // By content: npm gives every packed file one modification time, so sirv's tag misses an upgrade.
  const etag = `"${createHash('sha256').update(body).digest('base64url')}"`;
  response.setHeader('ETag', etag);
  // Vite puts a hash of the content into the name of everything in assets/.
  response.setHeader(
    'Cache-Control',
    path.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
  );
  if (request.headers['if-none-match'] === etag) {
    response.writeHead(304).end();
  } else {
    const type = CONTENT_TYPES[extname(path)] ?? PLAIN_TEXT;
    response.writeHead(200, { 'Content-Type': type, 'Content-Length': body.length }).end(body);
  }
}

export function createSiteServer(site: Site): Server {
  return createServer((request, response) => {
    answer(site, request, response).catch((error: unknown) => {
      console.error(error);
      response.destroy();
    });
  });
}
