import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { hexOf } from '../../common/wording';
import type { CellRef, FieldOption } from '../../worker/contract';
import { Checkbox } from '../controls/inputs';
import { useQuery } from '../work/use-query';
import { assignment } from './assignment';
import { runCommand } from './run-edit';

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step === undefined) return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button')];
  stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
  event.preventDefault();
}

/** A box for each flag. A tick is an edit of its own, so that what follows from it shows at once. */
export function FlagTicks({ cell }: { cell: CellRef }): ReactElement | undefined {
  const { data: field, isPending } = useQuery('edit.field', cell);
  const [showsAll, setShowsAll] = useState(false);
  // What was asked for shows until the worker's answer does.
  const [asked, setAsked] = useState({ running: 0, ticks: new Map<string, boolean>() });
  const isWaiting = asked.running > 0 || isPending;
  if (!isWaiting && asked.ticks.size > 0) setAsked({ running: 0, ticks: new Map() });
  const [first, setFirst] = useState<string>();
  if (!field) return undefined;
  if (first === undefined) setFirst(field.text);

  const holds = (stored: string, mask: string): boolean => (BigInt(stored) & BigInt(mask)) !== 0n;
  const bits = Array.from({ length: field.bits }, (_, bit): FieldOption => {
    const mask = 1n << BigInt(bit);
    const named = field.options.find(({ value }) => BigInt(value) === mask);
    return named ?? { value: hexOf(String(mask), field.bits), name: '' };
  });
  // An unnamed bit that is cleared stays listed, so that it can be set again.
  const listed = bits.filter(
    ({ name, value }) =>
      name ||
      showsAll ||
      field.options.length === 0 ||
      holds(field.text, value) ||
      holds(first ?? '0', value),
  );

  const tick = async (mask: string, isSet: boolean): Promise<void> => {
    setAsked(({ running, ticks }) => ({ running: running + 1, ticks: new Map(ticks).set(mask, isSet) }));
    const assignments = assignment(field.column, isSet ? '|=' : '&=~', mask);
    await runCommand({ kind: 'assign', table: cell.table, rows: { handles: [cell.row] }, assignments });
    setAsked(({ running, ticks }) => ({ running: running - 1, ticks }));
  };

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys come from the boxes inside
    <ul className="flag-ticks" onKeyDown={moveFocus}>
      {listed.map(({ name, value, about }) => (
        <li key={value} data-tip={about} data-tip-side="right">
          <Checkbox
            checked={asked.ticks.get(value) ?? holds(field.text, value)}
            onChange={(isSet) => void tick(value, isSet)}
          >
            {name || value}
          </Checkbox>
          {name && <code className="dim">{value}</code>}
        </li>
      ))}
      {listed.length < bits.length && (
        <li>
          <button type="button" className="link-button small" onClick={() => setShowsAll(true)}>
            Show the bits with no name
          </button>
        </li>
      )}
    </ul>
  );
}
