import { arch, availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';

export interface Result {
  readonly measure: string;
  readonly app?: string;
  readonly floor?: string;
  readonly conventional?: string;
  readonly target?: string;
  readonly verdict: 'met' | 'missed' | 'skipped' | 'failed';
}

export const MB = 1e6;

const LARGE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const SMALL = new Intl.NumberFormat('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const count = (value: number): string => LARGE.format(value);
export const figure = (value: number): string => (value < 100 ? SMALL : LARGE).format(value);
export const ms = (time: number): string => `${figure(time)} ms`;
export const megabytes = (bytes: number): string => `${figure(bytes / MB)} MB`;
export const verdictOf = (isMet: boolean): Result['verdict'] => (isMet ? 'met' : 'missed');

export function alignedTable(head: readonly string[], body: readonly (readonly string[])[]): string {
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((row) => row[column]?.length ?? 0)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

export function markdownTable(results: readonly Result[]): string {
  return alignedTable(
    ['Measure', 'dbc-viewer', 'Floor', 'Conventional', 'Target', 'Result'],
    results.map(({ measure, app = '', floor = '', conventional = '', target = '', verdict }) => [
      measure,
      app,
      floor,
      conventional,
      target,
      verdict === 'met' ? verdict : `**${verdict}**`,
    ]),
  );
}

export function describeMachine(chromiumVersion: string, runs: number): string {
  const hardware = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${count(totalmem() / 2 ** 30)} GiB`;
  const software = `${type()} ${arch()}, headless Chromium ${chromiumVersion}`;
  return `${hardware}; ${software}. Load average at the start: ${figure(loadavg()[0] ?? 0)}. Runs: ${runs}.`;
}
