import { writeWdbc } from '../../../src/formats/write-wdbc';
import { floatField, idField, intField, stringField } from '../../../src/formats/stored-fields';
import { createRandom } from '../../../src/testing/spell-shape';
import { templateFile } from '../../../src/testing/template-file';
import { sampleFiles } from '../../../src/workspace/sample/sample-files';
import type { NamedBytes } from '../../support/app';

const SAMPLE_TABLES = ['FactionGroup.dbc', 'ChrRaces.dbc', 'ChrClasses.dbc'];
const NO_REPUTATION = -1;

function factionFile(count: number): NamedBytes {
  const localized = [stringField(16), intField()];
  // After the ID: the reputation's index, its slots with the parent, and the spillover.
  const reputation = [intField(), intField(32, 17), floatField(2), intField(32, 2)];
  const row = (index: number): (number | string)[] => [
    index + 1,
    NO_REPUTATION,
    0,
    0,
    0,
    `Clan ${index + 1}`,
  ];
  const fields = [idField(), ...reputation, ...localized, ...localized];
  return { name: 'Faction.dbc', bytes: writeWdbc(fields, { count, row }) };
}

/** A FactionTemplate of 3.3.5a with the tables that it needs: about two templates to a faction. */
export function factionFiles(templateCount: number): NamedBytes[] {
  const random = createRandom();
  const factionCount = Math.ceil(templateCount / 2);
  const faction = (): number => 1 + random(factionCount);
  const list = (percent: number): number[] =>
    random(100) < percent ? Array.from({ length: 1 + random(4) }, faction) : [];
  const mask = (): number => random(16) & random(16);
  const rows = Array.from({ length: templateCount }, (_, index) => ({
    id: index + 1,
    faction: faction(),
    flags: random(0x4000) & random(0x4000) & random(0x4000),
    factionGroup: mask(),
    friendGroup: mask(),
    enemyGroup: mask(),
    enemies: list(35),
    friends: list(75),
  }));
  const rest = sampleFiles().filter(({ name }) => SAMPLE_TABLES.includes(name));
  return [templateFile(rows), factionFile(factionCount), ...rest];
}
