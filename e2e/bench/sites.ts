import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { listenOn, LOOPBACK } from '../../src/cli/serve';
import { createSiteServer } from '../../src/cli/server';
import { SPELL_COLUMNS } from './files/columns';

export type Design = 'app' | 'floor' | 'conventional';

interface Site {
  readonly folder: string;
  readonly url: string;
  /** The path of every request so far, whichever thread made it. */
  readonly requests: readonly string[];
  readonly close: () => void;
}

export interface Sites {
  readonly app: Site;
  readonly urls: Readonly<Record<Design, string>>;
  readonly close: () => void;
}

export const PROJECT_ROOT: string = fileURLToPath(new URL('../..', import.meta.url));
export const OUTPUT_FOLDER = 'test-results/bench';

async function serve(folder: string): Promise<Site> {
  const requests: string[] = [];
  const server = createSiteServer({ folder }).on('request', ({ url = '' }) => requests.push(url));
  const port = await listenOn(server, 0);
  return { folder, url: `http://${LOOPBACK}:${port}/`, requests, close: () => server.close() };
}

async function buildReferences(outDir: string): Promise<string> {
  const root = join(PROJECT_ROOT, 'e2e/bench/references');
  const input = ['floor.html', 'conventional.html'].map((page) => join(root, page));
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    define: { COLUMNS: JSON.stringify(SPELL_COLUMNS) },
    build: { outDir, emptyOutDir: true, rolldownOptions: { input } },
  });
  return outDir;
}

/** The production build with its functions' own names, for profiles. */
async function buildReadableApp(outDir: string): Promise<string> {
  await build({
    root: PROJECT_ROOT,
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true, minify: false, sourcemap: 'hidden' },
  });
  return outDir;
}

export async function serveSites(scratch: string, { isReadable }: { isReadable: boolean }): Promise<Sites> {
  const app = await serve(
    isReadable ? await buildReadableApp(join(scratch, 'app')) : join(PROJECT_ROOT, 'dist'),
  );
  const references = await serve(await buildReferences(join(scratch, 'references')));
  return {
    app,
    urls: {
      app: app.url,
      floor: `${references.url}floor.html`,
      conventional: `${references.url}conventional.html`,
    },
    close: () => [app, references].forEach((site) => site.close()),
  };
}
