#!/usr/bin/env node
import { EditError, FileError } from '../common/errors';
import { createProgram } from './program';
import { clearProgress, say } from './terminal';
import { TROUBLE, UsageError } from './usage-error';

const program = createProgram(async (...options) => (await import('./serve')).serve(...options));
/** Scripts that start the server expect 1. */
let failureCode = 1;
program.hook('preSubcommand', () => void (failureCode = TROUBLE));

// A reader such as `head` may leave early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  say(`The output cannot be written: ${error.message}`);
  process.exit(TROUBLE);
});

try {
  await program.parseAsync();
  clearProgress();
} catch (error) {
  if (error instanceof UsageError) say(error.message, ...error.details);
  else if (error instanceof FileError || error instanceof EditError) say(error.message);
  else console.error(error);
  process.exitCode = failureCode;
}
