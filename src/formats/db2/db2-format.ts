import { FileError } from '../file-error';
import type { TableFormat } from '../table-format';

export function db2Format(magic: string): TableFormat {
  throw new FileError('unsupported', `This is a ${magic} table, which the viewer does not read.`);
}
