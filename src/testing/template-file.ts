import { writeWdbc } from '../formats/write-wdbc';
import { idField, intField } from '../formats/stored-fields';
import type { TemplateFields } from '../game/factions/template';
import type { SampleFile } from '../workspace/sample/sample-files';

type TemplateRow = Partial<TemplateFields> & { readonly id: number };

/** A FactionTemplate of 0.12 to 6.2.4. What a row leaves out is 0. */
export function templateFile(rows: readonly TemplateRow[]): SampleFile {
  const [int, list] = [intField(), intField(32, 4)];
  const values = rows.map((row) =>
    [
      row.id,
      row.faction,
      row.flags,
      row.factionGroup,
      row.friendGroup,
      row.enemyGroup,
      row.enemies,
      row.friends,
    ].map((value) => value ?? 0),
  );
  return {
    name: 'FactionTemplate.dbc',
    bytes: writeWdbc([idField(), int, int, int, int, int, list, list], values),
  };
}
