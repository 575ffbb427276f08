/** What other tables must hold for each pair of race and class that CharBaseInfo offers. */

import type { Task } from '../../common/task';
import type { RecordIndex } from '../../formats/table-file';
import { listed, rowsWhere, type Finding } from '../../query/checks';
import { bitHex } from '../../query/flag-bits';
import { rowOfId } from '../../query/keys';
import { rowLabel } from '../../query/row-label';
import { NO_LINKS, type Column, type Table } from '../../query/table';
import { columnsOf, type Lookup } from './rule';

interface Pair {
  readonly row: RecordIndex;
  readonly race: number;
  readonly playerClass: number;
  readonly raceName: string;
  readonly className: string;
}

const SEXES = ['male', 'female'] as const;
/** SkillLine's categories of weapon, class and armor skills. The others, such as languages, go by race. */
const CLASS_SKILL_CATEGORIES: ReadonlySet<number> = new Set([6, 7, 8]);
/** A mask has a bit for each race and class up to this ID. */
const MASK_BITS = 32;

function nameIn(table: Table | undefined, id: number, noun: string): string {
  const row = table && rowOfId(table, id);
  return (table && row !== undefined && rowLabel(table, row, NO_LINKS)) || `${noun} ${id}`;
}

async function missingOutfit(pair: Pair, outfits: Table | undefined, task: Task): Promise<Finding[]> {
  const [race, playerClass, sex] = columnsOf(outfits, ['RaceID', 'ClassID', 'SexID']) ?? [];
  if (!outfits || !race || !playerClass || !sex) return [];
  const ofClass = await rowsWhere(outfits, task, (row) => playerClass.cell.read(row) === pair.playerClass);
  const missing = SEXES.filter(
    (_, id) => !ofClass.some((row) => race.cell.read(row) === pair.race && sex.cell.read(row) === id),
  );
  if (missing.length === 0) return [];
  return [
    {
      kind: 'missing-row',
      rows: [pair.row],
      describe: () =>
        `CharStartOutfit has no outfit for a ${missing.join(' or ')} ${pair.raceName} ${pair.className}, who ` +
        `would start with no clothes and no weapon. Clone another race's row for each, and set RaceID to ${pair.race}.`,
      factsAt: () => missing.map((name) => `${pair.race} ${pair.playerClass} ${name}`),
      related: {
        table: outfits.name,
        text: 'Show the outfits to clone',
        filter: ofClass.length > 0 ? `ClassID=${pair.playerClass}` : undefined,
      },
    },
  ];
}

async function missingSkills(
  pair: Pair,
  pairs: readonly Pair[],
  [grants, skills]: readonly (Table | undefined)[],
  task: Task,
): Promise<Finding[]> {
  const [skill, races, classes] = columnsOf(grants, ['SkillID', 'RaceMask', 'ClassMask']) ?? [];
  const [category] = columnsOf(skills, ['CategoryID']) ?? [];
  if (!grants || !skill || !races || !classes || !skills || !category) return [];
  const admits = ({ cell }: Column, row: RecordIndex, id: number): boolean =>
    cell.read(row) === 0 || (cell.read(row) & (1 << (id - 1))) !== 0;
  const ofClass = await rowsWhere(grants, task, (row) => {
    const line = admits(classes, row, pair.playerClass) ? rowOfId(skills, skill.cell.read(row)) : undefined;
    return line !== undefined && CLASS_SKILL_CATEGORIES.has(category.cell.read(line));
  });
  const skillsOf = ({ race }: Pair): number[] =>
    ofClass.filter((row) => admits(races, row, race)).map((row) => skill.cell.read(row));
  const own = new Set(skillsOf(pair));
  const peers = pairs.filter(({ playerClass }) => playerClass === pair.playerClass);
  const missing = [...new Set(peers.flatMap(skillsOf))].filter((id) => !own.has(id));
  if (missing.length === 0) return [];
  return [
    {
      kind: 'missing-row',
      level: 'doubt',
      rows: [pair.row],
      describe: () =>
        `SkillRaceClassInfo does not let a ${pair.raceName} ${pair.className} have these skills, which the ` +
        `class has in other races: ${listed(missing.map((id) => nameIn(skills, id, 'Skill')))}. Clone a row for ` +
        `each with RaceMask ${bitHex(pair.race - 1)}, or add ${pair.raceName} to its RaceMask.`,
      factsAt: () => missing.map((id) => `${pair.race} ${pair.playerClass} ${id}`),
      related: {
        table: grants.name,
        text: 'Show the skills to clone',
        filter: `SkillID=${missing.join(',')} ClassMask&${bitHex(pair.playerClass - 1)}`,
      },
    },
  ];
}

export async function unequippedPairs(table: Table, task: Task, open: Lookup): Promise<Finding[]> {
  const [raceColumn, classColumn] = columnsOf(table, ['RaceID', 'ClassID']) ?? [];
  if (!raceColumn || !classColumn) return [];
  const [races, classes, outfits, ...skillTables] = await Promise.all(
    ['ChrRaces', 'ChrClasses', 'CharStartOutfit', 'SkillRaceClassInfo', 'SkillLine'].map(open),
  );
  const byKey = new Map<string, Pair>();
  for (let row = 0; row < table.rowCount; row++) {
    const [race, playerClass] = [raceColumn.cell.read(row), classColumn.cell.read(row)];
    if ([race, playerClass].some((id) => id < 1 || id > MASK_BITS)) continue;
    const names = { raceName: nameIn(races, race, 'race'), className: nameIn(classes, playerClass, 'class') };
    byKey.set(`${race} ${playerClass}`, { row, race, playerClass, ...names });
  }
  const pairs = [...byKey.values()];
  const findings: Finding[] = [];
  for (const pair of pairs) {
    findings.push(...(await missingOutfit(pair, outfits, task)));
    findings.push(...(await missingSkills(pair, pairs, skillTables, task)));
  }
  return findings;
}
