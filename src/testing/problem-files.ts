import { writeWdbc } from '../formats/write-wdbc';
import { idField, intField, stringField } from '../formats/stored-fields';

export interface WrittenFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface TemplateSpec {
  readonly id: number;
  readonly faction?: number;
  readonly enemies?: readonly number[];
  readonly friends?: readonly number[];
}

/** A 3.3.5a FactionTemplate with no flags and no groups. */
export function templateFile(templates: readonly TemplateSpec[]): WrittenFile {
  const fields = [idField(), intField(), intField(32, 4), intField(32, 4), intField(32, 4)];
  const rows = templates.map(({ id, faction = 0, enemies = [], friends = [] }) => [
    id,
    faction,
    [],
    enemies,
    friends,
  ]);
  return { name: 'FactionTemplate.dbc', bytes: writeWdbc(fields, rows) };
}

/** A 3.3.5a Faction with nothing but IDs and names. */
export function factionFile(ids: readonly number[]): WrittenFile {
  const fields = [idField(), intField(32, 22), stringField(16), intField(), stringField(16), intField()];
  return {
    name: 'Faction.dbc',
    bytes: writeWdbc(
      fields,
      ids.map((id) => [id, [-1], [`Clan ${id}`]]),
    ),
  };
}

/** A 3.3.5a AnimationData, from each ID's fallback. */
export function animationFile(fallbacks: Readonly<Record<number, number>>): WrittenFile {
  const fields = [idField(), stringField(), intField(32, 3), intField(), intField(32, 2)];
  const rows = Object.entries(fallbacks).map(([id, fallback]) => [Number(id), `Pose${id}`, [], fallback]);
  return { name: 'AnimationData.dbc', bytes: writeWdbc(fields, rows) };
}
