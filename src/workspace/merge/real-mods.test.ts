import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { writeMpq } from '../../archives/mpq/write-mpq';
import { UNWATCHED } from '../../common/task';
import { valuesOf } from '../../testing/editing';
import { commitPlan, exactRows, throughFile } from '../../testing/merging';
import { dropOf, openDrops, openSession } from '../../testing/open-drops';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { openDiff } from '../compare/diff-views';
import { saveFile } from '../editing/files';
import type { Workspace } from '../workspace';
import { collectChanges, modChanges } from './collect-changes';
import { planMerge } from './plan-merge';

function folder(name: string): Record<string, Uint8Array> {
  const names = readdirSync(sharedPath('corpus', name)).filter((file) => file.endsWith('.dbc'));
  return Object.fromEntries(names.map((file) => [file, readFileSync(sharedPath('corpus', name, file))]));
}

async function saved(workspace: Workspace, names: readonly string[]): Promise<Workspace> {
  const files = await Promise.all(names.map((name) => saveFile(workspace, name, UNWATCHED)));
  return openDrops([dropOf(Object.fromEntries(files.map(({ fileName, bytes }) => [fileName, bytes])))]);
}

/** Rows may lie elsewhere in the file, but not among those of one ID: the game reads the last of these. */
async function rowsById(workspace: Workspace, name: string): Promise<string[]> {
  const table = await workspace.table(name);
  const rows = exactRows(table);
  const read = table.idColumn?.cell.read;
  if (!read) return rows.toSorted();
  return [...rows.keys()].toSorted((a, b) => read(a) - read(b)).map((row) => rows[row] ?? '');
}

describe.skipIf(!hasShared)('real mods', { timeout: 120_000 }, () => {
  it('turns stock into 3.3.5-modded, cell for cell, through a change file', async () => {
    const mod = await openDrops([dropOf(folder('3.3.5'), 'baseline'), dropOf(folder('3.3.5-modded'))]);
    const { tables, leftOut } = await collectChanges(mod, { before: 'baseline' }, UNWATCHED);
    expect(leftOut).toEqual([]);
    expect(tables).toHaveLength(45);

    const stock = await openSession([dropOf(folder('3.3.5'))]);
    const incoming = { tables: await throughFile(tables) };
    const plan = await planMerge(stock.workspace, incoming, { label: 'Apply' }, UNWATCHED);
    expect(plan).toMatchObject({ leftOut: [], unsettled: 0 });
    await commitPlan(stock, plan);

    const result = await saved(stock.workspace, mod.tableNames());
    for (const name of mod.tableNames()) {
      const [got, wanted] = [await rowsById(result, name), await rowsById(mod, name)];
      expect(got.length, name).toBe(wanted.length);
      expect(
        got.find((row, at) => row !== wanted[at]),
        name,
      ).toBeUndefined();
    }
    const again = await planMerge(stock.workspace, incoming, { label: 'Apply' }, UNWATCHED);
    expect(again).toMatchObject({ changeset: undefined, unsettled: 0 });
  });

  it('merges faction-free, 3.3.5-modded and Patch-A into one patch', async () => {
    const mods = {
      free: folder('3.3.5-faction-free'),
      modded: folder('3.3.5-modded'),
      patch: { 'Patch-A.MPQ': readFileSync(sharedPath('corpus/mpq/real/Patch-A.MPQ')) },
    };
    const keys = { charstartoutfit: ['RaceID', 'ClassID', 'SexID'] };
    const session = await openSession([dropOf(folder('3.3.5'), 'baseline'), dropOf(mods.free)]);
    for (const name of ['modded', 'patch'] as const) {
      const incoming = await modChanges(
        session.workspace,
        await openDrops([dropOf(mods[name])]),
        keys,
        UNWATCHED,
      );
      const plan = await planMerge(session.workspace, incoming, { label: 'Merge', dropId: name }, UNWATCHED);
      expect(plan).toMatchObject({ leftOut: [], unsettled: 0 });
      await commitPlan(session, plan, name);
    }

    const { workspace } = session;
    const files = await Promise.all(
      workspace.tableNames().map((name) => saveFile(workspace, name, UNWATCHED)),
    );
    const members = files.map(({ fileName, bytes }) => ({ path: `DBFilesClient/${fileName}`, bytes }));
    const archive = await new Blob([await writeMpq(members, UNWATCHED, 'stored')]).arrayBuffer();
    const merged = await openDrops([
      dropOf(folder('3.3.5'), 'baseline'),
      dropOf({ 'patch-Z.MPQ': new Uint8Array(archive) }),
    ]);
    expect(merged.tableNames()).toHaveLength(47);
    // Each mod is in it whole: none has anything left to add.
    for (const mod of Object.values(mods)) {
      const incoming = await modChanges(merged, await openDrops([dropOf(mod)]), keys, UNWATCHED);
      const plan = await planMerge(merged, incoming, { label: 'Merge' }, UNWATCHED);
      expect(plan).toMatchObject({ changeset: undefined, leftOut: [], unsettled: 0 });
      expect(plan.tables.every(({ counts }) => counts.already > 0)).toBe(true);
    }
    const outfits = await merged.table('CharStartOutfit');
    expect(new Set(valuesOf(outfits, 'ID')).size).toBe(126 + 96);
  });

  it('finds no removed outfit in Patch-A by race, class and sex', async () => {
    const workspace = await openDrops([
      dropOf(
        { 'CharStartOutfit.dbc': readFileSync(sharedPath('corpus/3.3.5/CharStartOutfit.dbc')) },
        'baseline',
      ),
      dropOf({ 'Patch-A.MPQ': readFileSync(sharedPath('corpus/mpq/real/Patch-A.MPQ')) }),
    ]);
    const removed = async (keyColumns?: string[]) =>
      (await openDiff(workspace, { table: 'CharStartOutfit', keyColumns }, UNWATCHED)).diff.counts.removed;
    expect(await removed()).toBe(70);
    expect(await removed(['raceid', 'ClassID', 'SexID'])).toBe(0);
  });
});
