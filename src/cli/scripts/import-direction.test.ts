import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const REFUSED = {
  'ui/a.ts': "import type { x } from '../query/x';",
  'ui/grid/b.ts': "import { x } from '../../game/factions/x';",
  'ui/grid/cells/c.ts': "import type { x } from '../../../worker/api/x';",
  'worker/d.ts': "import type { x } from '../ui/x';",
  'worker/sample.ts': "import { x } from '../testing/x';",
  'worker/e.ts': "import { x } from '../cli/x';",
  'cli/e.ts': "import { x } from '../worker/x';",
  'workspace/e.ts': "import { x } from '../worker/x';",
  'game/factions/f.ts': "import { x } from '../../workspace/x';",
  'edit/f.ts': "import { x } from '../game/x';",
  'query/filter/g.ts': "import { x } from '../../edit/x';",
  'schema/h.ts': "import { x } from '../query/x';",
  'formats/i.ts': "import { x } from '../archives/x';",
  'archives/j.ts': "import { x } from '../schema/x';",
  'common/j.ts': "import { x } from '../formats/x';",
  'query/k.ts': "import { x } from 'node:fs';",
  'worker/l.ts': "import { x } from 'react';",
};
const ALLOWED = {
  'ui/grid/m.ts': "import type { x } from '../../worker/contract';",
  'ui/shell/n.ts': "import { x } from '../factions/x';",
  'ui/shell/o.ts': "import { x } from '../../common/x';",
  'cli/o.ts': "import { x } from 'node:fs';",
  'archives/o.ts': "import { x } from '../formats/x';",
  'formats/p.test.ts': "import { x } from '../testing/x';",
};

test('the linter refuses imports that run upward, and no others', () => {
  const root = mkdtempSync(join(tmpdir(), 'dbc-viewer-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  // Types play no part in this rule, and their checker is not installed there.
  const settings = readFileSync('.oxlintrc.json', 'utf8').replace('"typeAware": true', '"typeAware": false');
  writeFileSync(join(root, '.oxlintrc.json'), settings);
  for (const [path, line] of Object.entries({ ...REFUSED, ...ALLOWED })) {
    mkdirSync(dirname(join(root, 'src', path)), { recursive: true });
    writeFileSync(join(root, 'src', path), line);
  }

  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], {
    cwd: root,
    encoding: 'utf8',
  });
  const { diagnostics } = JSON.parse(stdout) as { diagnostics: { code: string; filename: string }[] };
  const refused = diagnostics
    .filter(({ code }) => code.includes('no-restricted-imports'))
    .map(({ filename }) => filename.replace('src/', ''));
  expect(refused.toSorted()).toEqual(Object.keys(REFUSED).toSorted());
});
