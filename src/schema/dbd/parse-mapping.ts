import { lineError, splitLines, type Line } from './definition-text';

/** One line of `meta/mapping.dbdm`. */
export interface Mapping {
  readonly kind: 'flags' | 'enum' | 'color';
  readonly table: string;
  readonly column: string;
  readonly element?: number;
  /** The path of the file that names the values. */
  readonly termsPath?: string;
  readonly condition?: { readonly column: string; readonly value: number };
}

const KINDS = ['flags', 'enum', 'color'] as const;
const COLUMN = String.raw`([\w-]+)::(\w+)(?:\[(\d+)\])?`;
// KIND Table::Column[element] Name Table::Column[element]=value
const MAPPING = new RegExp(String.raw`^(\w+)\s+${COLUMN}(?:\s+([\w-]+))?(?:\s+${COLUMN}=(-?\d+))?$`);

function parseLine(line: Line): Mapping[] {
  const match = MAPPING.exec(line.text);
  if (!match) throw lineError(line, 'is not a mapping such as "FLAGS Map::Flags[0] MapFlags"');
  const [, keyword, table = '', column = '', element, terms, ifTable, ifColumn, ifElement, ifValue] = match;
  const kind = KINDS.find((known) => known === keyword?.toLowerCase());
  // The format is young: a later kind, or a condition on another table, leaves its column plain.
  if (!kind || (ifTable !== undefined && ifTable !== table)) return [];

  const termsPath = kind === 'flags' ? `meta/flags/${terms}.dbdf` : `meta/enums/${terms}.dbde`;
  const decider = ifElement === undefined ? ifColumn : `${ifColumn}_${ifElement}`;
  const mapping: Mapping = {
    kind,
    table,
    column,
    ...(element !== undefined && { element: Number(element) }),
    ...(terms !== undefined && kind !== 'color' && { termsPath }),
    ...(decider !== undefined && { condition: { column: decider, value: Number(ifValue) } }),
  };
  return [mapping];
}

export function parseMapping(text: string): Mapping[] {
  return splitLines(text)
    .filter((line) => line.text !== '')
    .flatMap(parseLine);
}
