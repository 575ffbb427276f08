import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasShared, sharedPath } from '../testing/shared-folder';
import { openBytes } from '../testing/writers/read-back';

const open = (...path) => openBytes(readFileSync(sharedPath(...path)));

describe.runIf(hasShared)('real files', () => {
  it('all open with no damage, and with the rows that their headers give', async () => {
    const paths = readdirSync(sharedPath('corpus'), { recursive: true }).filter((path) =>
      /\.(dbc|db2|adb)$/i.test(path),
    );
    const faults = [];
    for (const path of paths) {
      const bytes = readFileSync(sharedPath('corpus', path));
      if (bytes.length === 0) continue;
      try {
        const file = await openBytes(bytes);
        file.bind(file.describe());
        const mayDiffer = file.notices.length > 0 || file.strings.length === bytes.length;
        if (!mayDiffer && file.rowCount !== file.header.rowCount)
          faults.push(`${path}: ${file.rowCount} rows`);
        faults.push(
          ...file.notices.filter(({ kind }) => kind === 'damage').map(({ message }) => `${path}: ${message}`),
        );
      } catch (error) {
        faults.push(`${path}: ${error.message}`);
      }
    }
    expect(paths.length).toBeGreaterThan(2252);
    expect(faults).toEqual([]);
  }, 60_000);

  it.each([
    ['AnimKit', 11_488],
    ['ArtifactPowerRank', 3104],
    ['ConversationLine', 8525],
    ['SkillLine', 186],
    ['SkillLineAbility', 9158],
    ['SpellXSpellVisual', 104_795],
    ['WmoMinimapTexture', 19_333],
  ])('include a Legion %s of %i rows, each with an ID of its own', async (name, rowCount) => {
    const file = await open('corpus', '7.x', `${name}.db2`);
    const fields = file.describe();
    const [id] = file.bind(fields)[fields.findIndex(({ isId }) => isId)];
    expect(file.rowCount).toBe(rowCount);
    expect(new Set(Array.from({ length: rowCount }, (_, row) => id.read(row))).size).toBe(rowCount);
  });

  it.each([
    ['cut-in-strings', 2, /196 bytes, and the file has 190/],
    ['cut-in-records', 1, /196 bytes, and the file has 146/],
    ['trailing-bytes', 2, /64 extra bytes/],
    ['header-claims-billions', 1, /disagree/],
    ['no-leading-zero', 2, /string block/],
    ['unterminated-string', 2, /closing zero/],
  ])('include %s, which gives %i rows and a notice', async (folder, rowCount, notice) => {
    const file = await open('odd-files', folder, 'FactionGroup.dbc');
    expect(file.rowCount).toBe(rowCount);
    expect(file.notices.map(({ message }) => message)).toEqual([expect.stringMatching(notice)]);
  });
});
