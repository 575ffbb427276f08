import react from '@vitejs/plugin-react';
import { runnerImport, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { CONTENT_SECURITY_POLICY } from './src/cli/policy.ts';

/** In the page itself, so that it holds on any static host. The dev server needs inline code, and goes without. */
function contentSecurityPolicy(): Plugin {
  const attrs = { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY };
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: () => [{ tag: 'meta', attrs, injectTo: 'head-prepend' }],
  };
}

/** Runs a module while building, and bundles its exports as plain data in its place. */
function precomputed(path: string): Plugin {
  return {
    name: 'precomputed',
    apply: 'build',
    async load(id) {
      if (!id.endsWith(path)) return undefined;
      const { module } = await runnerImport<Record<string, unknown>>(id);
      return Object.entries(module)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
  };
}

const TABLE_NAMES = '/src/schema/builtin/table-names.ts';

function installableApp(): Plugin[] {
  return VitePWA({
    // src/ui/install registers the service worker, and offers its updates.
    injectRegister: false,
    registerType: 'prompt',
    includeManifestIcons: false,
    manifest: {
      name: 'dbc-viewer',
      short_name: 'dbc-viewer',
      description:
        "Read, edit and pack World of Warcraft's client tables (.dbc, .db2) in a browser tab. Nothing is uploaded.",
      theme_color: '#1f2733',
      background_color: '#1f2733',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
      // Types of our own: with application/octet-stream, Linux would offer the app for every binary file.
      file_handlers: [
        { action: './', accept: { 'application/x-wow-dbc': ['.dbc'], 'application/x-wow-db2': ['.db2'] } },
      ],
      // A file joins the tables that are open, in the window that does the saving.
      launch_handler: { client_mode: 'focus-existing' },
    },
    workbox: {
      // Not definitions.json, whose answer depends on how the server was started.
      globPatterns: ['index.html', 'icon*', 'assets/**'],
      // The first visit, too, must find its lazy chunks once the network is gone.
      clientsClaim: true,
      // Views are in the hash, so any other page below the app's folder is somebody else's.
      navigateFallback: null,
      ignoreURLParametersMatching: [/^/],
      // It would take the cache of a second copy in a sub-folder for an outdated one.
      cleanupOutdatedCaches: false,
      inlineWorkboxRuntime: true,
      importScripts: ['sw-update.js'],
    },
  });
}

export default defineConfig(({ isSsrBuild }) => ({
  // Relative URLs let dist/ run under any sub-path.
  base: './',
  plugins: isSsrBuild ? [precomputed(TABLE_NAMES)] : [react(), contentSecurityPolicy(), installableApp()],
  build: {
    assetsInlineLimit: 0,
    copyPublicDir: !isSsrBuild,
    rolldownOptions: isSsrBuild ? { output: { chunkFileNames: '[name]-[hash].js' } } : {},
  },
  // The command is bundled with its libraries, so that the package has nothing to install.
  ssr: isSsrBuild ? { noExternal: true } : {},
  worker: { format: 'es', plugins: () => [precomputed(TABLE_NAMES)] },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['src/testing/setup.ts'],
    testTimeout: 120_000,
    maxWorkers: 2,
    // No test mocks a module, and loading the built-in tables anew for each file would double the run.
    isolate: false,
  },
}));
