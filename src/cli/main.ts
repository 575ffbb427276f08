#!/usr/bin/env node
import { createProgram } from './program';
import { serve } from './serve';
import { UsageError } from './usage-error';

try {
  await createProgram(serve).parseAsync();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`dbc-viewer: ${error.message}`);
  process.exitCode = 1;
}
