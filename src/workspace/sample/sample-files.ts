import type { StoredField } from '../../formats/table-file';
import { writeWdbc, type FieldValue, type RowValues } from '../../formats/write-wdbc';
import { floatField, idField, intField, stringField } from '../../formats/stored-fields';
import { ANIMATIONS, FLYING_OFFSET } from './animations';
import { FACTIONS, type FactionKey, type SampleFaction } from './factions';
import { ALLIANCE, CLASSES, GROUPS, HORDE, RACES, type Words } from './peoples';
import { TEMPLATES } from './templates';

export interface SampleFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

const ID = idField();
const INT = intField();
const FOUR_INTS = intField(32, 4);
const TEXT = stringField();
const LOCALIZED: readonly StoredField[] = [stringField(16), INT];
/** What stock 3.3.5a files have after the slots of a localized string. */
const LOCALE_MASK = 0xff01fe;

/** English is slot 0, and French slot 2. */
function localized([english, french]: Words = ['', '']): FieldValue[] {
  return [[english, '', french], LOCALE_MASK];
}

function factionTemplate(): Uint8Array<ArrayBuffer> {
  const idsOf = (keys: readonly (FactionKey | null)[] = []): number[] =>
    keys.map((key) => (key ? FACTIONS[key].id : 0));
  const rows = TEMPLATES.map(({ id, faction, flags = 0, is = 0, likes = 0, hates = 0, enemies, friends }) => {
    return [id, FACTIONS[faction].id, flags, is, likes, hates, idsOf(enemies), idsOf(friends)];
  });
  return writeWdbc([ID, INT, INT, INT, INT, INT, FOUR_INTS, FOUR_INTS], rows);
}

function factionTable(): Uint8Array<ArrayBuffer> {
  const factions: SampleFaction[] = Object.values(FACTIONS);
  const withReputation = factions.filter((faction) => faction.standings);
  const rows = factions.map((faction): RowValues => {
    const { id, standings = [], parent = 0 } = faction;
    const slots = [
      standings.map((slot) => slot.races),
      standings.map((slot) => slot.classes ?? 0),
      standings.map((slot) => slot.base),
      standings.map((slot) => slot.flags),
    ];
    const spillover = [parent ? [1, 0.25] : [], [5, 5]];
    const texts = [...localized(faction.name), ...localized(faction.about)];
    return [id, withReputation.indexOf(faction), ...slots, parent, ...spillover, ...texts];
  });
  const reputation = [INT, FOUR_INTS, FOUR_INTS, FOUR_INTS, FOUR_INTS];
  return writeWdbc(
    [ID, ...reputation, INT, floatField(2), intField(32, 2), ...LOCALIZED, ...LOCALIZED],
    rows,
  );
}

function factionGroup(): Uint8Array<ArrayBuffer> {
  const rows = GROUPS.map(({ id, mask, name }) => [id, Math.log2(mask), name[0], ...localized(name)]);
  return writeWdbc([ID, INT, TEXT, ...LOCALIZED], rows);
}

/** The name, then its female and male forms, which this world does without. */
const NAME_FIELDS: readonly StoredField[] = [...LOCALIZED, ...LOCALIZED, ...LOCALIZED];

function names(name: Words): FieldValue[] {
  return [...localized(name), ...localized(), ...localized()];
}

function chrRaces(): Uint8Array<ArrayBuffer> {
  const NOT_PLAYABLE = 0x1;
  const NO_SIDE = 2;
  const rows = RACES.map(({ id, name, template, side }): RowValues => {
    const flags = side ? 0 : NOT_PLAYABLE;
    const sideNumber = side ? [ALLIANCE, HORDE].indexOf(side) : NO_SIDE;
    const fileNames = [name[0].slice(0, 2), [], name[0]];
    return [
      id,
      flags,
      template,
      [],
      ...fileNames,
      0,
      sideNumber,
      ...names(name),
      ['NORMAL', 'NORMAL', 'NORMAL'],
    ];
  });
  // The integer arrays are keys into tables that the sample lacks, so they stay 0.
  const beforeNames = [ID, INT, INT, intField(32, 3), TEXT, FOUR_INTS, TEXT, INT, INT];
  return writeWdbc([...beforeNames, ...NAME_FIELDS, stringField(3), INT], rows);
}

function chrClasses(): Uint8Array<ArrayBuffer> {
  const rows = CLASSES.map(({ id, name, power }) => [
    id,
    0,
    power,
    'PET',
    ...names(name),
    name[0].toUpperCase(),
  ]);
  return writeWdbc([ID, INT, INT, TEXT, ...NAME_FIELDS, TEXT, FOUR_INTS], rows);
}

function animationData(): Uint8Array<ArrayBuffer> {
  const FLYING_TIER = 3;
  const grounded = ANIMATIONS.map(({ id, name, weapons = 0, body = 0, flags = 0, fallback = 0 }) => {
    return [id, name, weapons, body, flags, fallback, id, 0];
  });
  const fliers = ANIMATIONS.filter((animation) => animation.flies);
  const flying = fliers.map(({ id, name, weapons = 0, body = 0, flags = 0, fallback = 0 }) => {
    // A twin falls back along its own kind as far as FlyStand, and that to the ground.
    const next = id === 0 ? 0 : fallback + FLYING_OFFSET;
    return [id + FLYING_OFFSET, `Fly${name}`, weapons, body, flags, next, id, FLYING_TIER];
  });
  return writeWdbc([ID, TEXT, INT, INT, INT, INT, INT, INT], [...grounded, ...flying]);
}

/** A small invented valley, as the files of a 3.3.5a client in English and French. */
export function sampleFiles(): SampleFile[] {
  return [
    { name: 'FactionTemplate.dbc', bytes: factionTemplate() },
    { name: 'Faction.dbc', bytes: factionTable() },
    { name: 'FactionGroup.dbc', bytes: factionGroup() },
    { name: 'ChrRaces.dbc', bytes: chrRaces() },
    { name: 'ChrClasses.dbc', bytes: chrClasses() },
    { name: 'AnimationData.dbc', bytes: animationData() },
  ];
}
