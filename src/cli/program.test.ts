import { expect, test } from 'vitest';
import { createProgram } from './program';

async function parseOptions(args: string[]) {
  let parsed: unknown;
  await createProgram((options) => (parsed = options)).parseAsync(args, { from: 'user' });
  return parsed;
}

test('opens the browser on the default port unless told otherwise', async () => {
  expect(await parseOptions([])).toEqual({ open: true });
  expect(await parseOptions(['--port', '0', '--no-open', '--definitions=my defs'])).toMatchObject({
    port: 0,
    open: false,
    definitions: 'my defs',
  });
});

test.each([
  ['--prot 80', 'Unknown option --prot'],
  ['--constructor', 'Unknown option --constructor'],
  ['--port', '--port needs a value'],
  ['--definitions --no-open', '--definitions needs a value'],
  ['--port 65536', 'from 0 to 65535, not 65536'],
  ['--port -1', 'from 0 to 65535, not -1'],
  ['--port 80.5', 'not 80.5'],
  ['--no-open=yes', '--no-open takes no value'],
  ['Map.dbc', 'Unexpected argument Map.dbc'],
])('explains what is wrong with %s', async (line, message) => {
  await expect(parseOptions(line.split(' '))).rejects.toThrow(message);
});
