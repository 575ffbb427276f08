import type { Target } from '../target';
import { BZIP2, EXPLODE, MPQ, ZIP } from './archives';
import { BLP } from './blp';
import { CHANGES } from './changes';
import { DBD, MANIFEST, META } from './definitions';
import { DUMP } from './dump';
import { FILTER } from './filter';
import { IMPORT } from './import';
import { SPELL_TEXT } from './spell-text';
import { DB2, WDBC } from './tables';
import { URL_HASH } from './url';

export const TARGETS: readonly Target[] = [
  WDBC,
  DB2,
  DBD,
  META,
  MANIFEST,
  MPQ,
  ZIP,
  EXPLODE,
  BZIP2,
  BLP,
  DUMP,
  IMPORT,
  CHANGES,
  FILTER,
  SPELL_TEXT,
  URL_HASH,
];

export function targetNamed(name: string): Target {
  const target = TARGETS.find((known) => known.name === name);
  if (target) return target;
  throw new Error(
    `There is no target ${name}. Choose from ${TARGETS.map((known) => known.name).join(', ')}.`,
  );
}
