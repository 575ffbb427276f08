import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'take.ts',
  projects: tests.projects?.slice(0, 1),
  use: { ...tests.use, viewport: { width: 1440, height: 820 } },
  webServer: [tests.webServer ?? []].flat().map((server) => ({ ...server, cwd: '../..' })),
});
