import { useMemo, type ReactElement } from 'react';
import type { FieldSpan } from '../../worker/contract';

interface ByteRun {
  readonly start: number;
  end: number;
  /** Packed fields can share a byte; padding belongs to none. */
  readonly names: string;
}

function runsOf(length: number, spans: readonly FieldSpan[]): ByteRun[] {
  const owners = Array.from({ length }, (): string[] => []);
  for (const { name, bitOffset, bitCount } of spans) {
    for (let byte = bitOffset >> 3; byte * 8 < bitOffset + bitCount; byte++) owners[byte]?.push(name);
  }
  const runs: ByteRun[] = [];
  for (const [byte, owner] of owners.entries()) {
    const names = owner.join(', ');
    const last = runs.at(-1);
    if (last?.names === names) last.end++;
    else runs.push({ start: byte, end: byte + 1, names });
  }
  return runs;
}

function hex(value: number, digits: number): string {
  return value.toString(16).toUpperCase().padStart(digits, '0');
}

/** The record as it is stored, a field to a line. */
export function RecordBytes({
  bytes,
  spans,
}: {
  bytes: Uint8Array;
  spans: readonly FieldSpan[];
}): ReactElement {
  const runs = useMemo(() => runsOf(bytes.length, spans), [bytes, spans]);
  return (
    <table className="help-table record-bytes">
      <thead>
        <tr className="dim small">
          <th scope="col">Offset</th>
          <th scope="col">Bytes</th>
          <th scope="col">Field</th>
        </tr>
      </thead>
      <tbody>
        {runs.map(({ start, end, names }) => {
          const run = bytes.subarray(start, end);
          return (
            <tr key={start} className={run.some(Boolean) ? undefined : 'dim'}>
              <td className="mono dim">{hex(start, 4)}</td>
              <td className="mono">{Array.from(run, (byte) => hex(byte, 2)).join(' ')}</td>
              <td>{names || 'unused'}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
