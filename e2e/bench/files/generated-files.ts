import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasShared, sharedPath } from '../../../src/testing/shared-folder';
import type { NamedBytes } from '../../support/app';
import { count } from '../report';
import { answersOf, REAL_SPELL, SPELL, SPELL_ROWS, type Answers, type Shape } from './shapes';

export interface GeneratedTable {
  readonly shape: Shape;
  /** Such as `49,839 × 234`. */
  readonly label: string;
  readonly path: string;
  readonly size: number;
  readonly answers: Answers;
}

/** The files that are picked from disk. They are written when first needed. */
export class GeneratedFiles {
  readonly #root: string;
  readonly #tables = new Map<string, GeneratedTable>();

  constructor(root: string) {
    this.#root = root;
  }

  /** Gives the paths of the files. */
  write(folderName: string, files: readonly NamedBytes[]): string[] {
    const folder = join(this.#root, folderName);
    mkdirSync(folder, { recursive: true });
    return files.map(({ name, bytes }) => {
      // Flushed now, so that writing to disk does not go on beside a measurement.
      writeFileSync(join(folder, name), bytes, { flush: true });
      return join(folder, name);
    });
  }

  /** The real 3.3.5a table where DBC_SHARED is set, and otherwise one of its shape. */
  spell(): GeneratedTable {
    if (!hasShared) return this.table(SPELL, SPELL_ROWS);
    const path = sharedPath('corpus', '3.3.5-spell', 'Spell.dbc');
    const { buffer, length: size } = new Uint8Array(readFileSync(path));
    return { shape: REAL_SPELL, label: 'the real Spell', path, size, answers: answersOf(REAL_SPELL, buffer) };
  }

  table(shape: Shape, rowCount: number): GeneratedTable {
    const key = `${shape.table}-${rowCount}`;
    const known = this.#tables.get(key);
    if (known) return known;
    const bytes = shape.write(rowCount);
    const [path = ''] = this.write(key, [{ name: `${shape.table}.dbc`, bytes }]);
    const label = `${count(rowCount)} × ${shape.cellCount}`;
    const table = { shape, label, path, size: bytes.length, answers: answersOf(shape, bytes.buffer) };
    this.#tables.set(key, table);
    return table;
  }
}
