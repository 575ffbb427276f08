import { when } from '../builtin/notation/readings';
import { readingsIn, type ColumnMeaning, type ReadingCase } from '../meaning';
import type { Schema } from '../schema';
import { CREATURE, ITEM, OBJECT, QUEST } from './notation';

/** The client's columns that hold IDs of the server's, up to 3.x. Names are in lower case. */
const CLIENT_KEYS: Readonly<Record<string, Readonly<Record<string, ColumnMeaning>>>> = {
  spell: {
    reagent: { reading: ITEM },
    totem: { reading: ITEM },
    effectitemtype: { reading: ITEM },
    effectmiscvalue: {
      cases: [
        when('Effect', [28, 56, 90, 134], CREATURE),
        when('Effect', [50, 76, 104, 105, 106, 107], OBJECT),
        when('Effect', [16, 139, 147, 150], QUEST),
        when('EffectAura', [56, 78], CREATURE),
      ],
    },
  },
  itemset: { itemid: { reading: ITEM } },
  charstartoutfit: { itemid: { reading: ITEM } },
  lock: { index: { cases: [when('Type', [1], ITEM)] } },
  stationery: { itemid: { reading: ITEM } },
  taxinodes: { mountcreatureid: { reading: CREATURE } },
  achievement_criteria: {
    asset_id: {
      cases: [
        when('Type', [0, 20], CREATURE),
        when('Type', [27], QUEST),
        when('Type', [36, 41, 42, 57], ITEM),
        when('Type', [68, 72], OBJECT),
      ],
    },
  },
  transportanimation: { transportid: { reading: OBJECT } },
  transportrotation: { gameobjectsid: { reading: OBJECT } },
};

/** Later clients have one effect for all these summons, and give their numbers to others. */
const VANILLA_CASES: Readonly<Record<string, readonly ReadingCase[]>> = {
  effectmiscvalue: [when('Effect', [41, 42, 73, 74, 87, 88, 89, 93, 97, 112], CREATURE)],
};

/** Those of the `open` tables that a client table points into, or that any does. */
export function serverTargetsOf(table: string | undefined, open: ReadonlySet<string>): string[] {
  const tables = Object.entries(CLIENT_KEYS).filter(([name]) => name === (table?.toLowerCase() ?? name));
  const readings = tables.flatMap(([, columns]) => Object.values(columns).flatMap(readingsIn));
  return [...new Set(readings.flatMap((reading) => ('table' in reading ? reading.table : [])))].filter(
    (target) => open.has(target),
  );
}

/** Adds the keys into the `open` server tables. What the schema already says of a cell comes first. */
export function withServerKeys(schema: Schema, open: ReadonlySet<string>): Schema {
  if (schema.localeSlots === 1 || serverTargetsOf(schema.table, open).length === 0) return schema;
  const columns = new Map(Object.entries(CLIENT_KEYS[schema.table.toLowerCase()] ?? {}));
  const isOpen = ({ reading }: Pick<ColumnMeaning, 'reading'>): boolean =>
    reading?.kind === 'key' && open.has(reading.table);
  const fields = schema.fields.map((field) => {
    const added = columns.get(field.name.toLowerCase());
    if (!added) return field;
    const cases = [
      ...(added.cases ?? []),
      ...((schema.localeSlots === 8 && VANILLA_CASES[field.name.toLowerCase()]) || []),
    ];
    const meanings = field.meanings.map((meaning) => ({
      ...meaning,
      cases: [...(meaning.cases ?? []), ...cases.filter(isOpen)],
      reading: meaning.reading ?? (isOpen(added) ? added.reading : undefined),
    }));
    return { ...field, meanings };
  });
  return { ...schema, fields };
}
