import type { TableFormat } from '../table-format';
import { readDb2Header } from './db2-header';
import { openDb2Table } from './db2-table';
import { summarize } from './summarize';
import { wdb2 } from './wdb2';

const legionAndLater: TableFormat = {
  readHeader: (head, size) => summarize(readDb2Header(head), head, size),
  open: openDb2Table,
};

export function db2Format(magic: string): TableFormat {
  return magic === 'WDB2' || magic === 'WCH2' ? wdb2 : legionAndLater;
}
