import type { Bench } from '../bench';
import type { Result } from '../report';
import { cache } from './cache';
import { command } from './command';
import { dump } from './dump';
import { edit } from './edit';
import { firstLoad } from './first-load';
import { folder } from './folder';
import { manyTables } from './many-tables';
import { map } from './map';
import { matrix } from './matrix';
import { pack } from './pack';
import { scale } from './scale';
import { scroll } from './scroll';
import { spell } from './spell';

export interface Scenario {
  readonly name: string;
  readonly run: (bench: Bench) => Promise<Result[]>;
}

export const SCENARIOS: readonly Scenario[] = [
  { name: 'spell', run: spell },
  { name: 'edit', run: edit },
  { name: 'scroll', run: scroll },
  { name: 'folder', run: folder },
  { name: 'matrix', run: matrix },
  { name: 'map', run: map },
  { name: 'scale', run: scale },
  { name: 'many-tables', run: manyTables },
  { name: 'cache', run: cache },
  { name: 'dump', run: dump },
  { name: 'pack', run: pack },
  { name: 'command', run: command },
  { name: 'first-load', run: firstLoad },
];
