import type { ServerTable } from '../../schema/table-definition';
import { bitWidth } from '../flag-bits';
import type { Column } from '../table';
import { withSign } from './cells';

function isListed(names: readonly string[], column: Column): boolean {
  return names.includes(column.name) || names.includes(column.field.name);
}

/** An integer with the sign of AzerothCore's column, as strict mode refuses a value out of range. */
export function withServerSign(column: Column, server: ServerTable): Column {
  if (column.role === 'locale-mask' || isListed(server.unsigned, column)) return withSign(column, false);
  // The server's signed columns are 32 bits wide, so a byte fits them whichever way it reads.
  return bitWidth(column) < 32 ? column : withSign(column, true);
}

/** A column as AzerothCore's table takes it, which for a few is the stored word in place of text. */
export function serverColumn(column: Column, server: ServerTable): Column {
  const isInteger = isListed(server.asInteger ?? [], column);
  return withServerSign(isInteger ? { ...column, type: 'int' } : column, server);
}
