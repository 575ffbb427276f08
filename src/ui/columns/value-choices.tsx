import { Ban } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CellValue } from '../../query/cell-value';
import type { BitCount, ValueCount } from '../../query/profile';
import { badgeTip } from '../cells/tips';
import { Checkbox } from '../controls/checkbox';
import { formatCount } from '../controls/format';
import { IconButton } from '../controls/icon-button';
import type { ColumnTerms } from './use-column-terms';

function toggled<Item>(items: readonly Item[], item: Item, isIn: boolean): Item[] {
  return [...items.filter((other) => other !== item), ...(isIn ? [item] : [])];
}

function nameOf(value: CellValue): string | undefined {
  if (value.kind === 'enum') return value.term?.name;
  return 'label' in value && value.label ? value.label : undefined;
}

export function ValueChoices({
  values,
  terms,
  change,
}: ColumnTerms & { values: readonly ValueCount[] }): ReactElement {
  if (values.length === 0) return <p className="muted">No row has such a value.</p>;
  return (
    <ul className="choice-list">
      {values.map(({ value, count }) => {
        const { stored } = value;
        const name = nameOf(value);
        return (
          <li key={`${stored} ${name}`}>
            <Checkbox
              checked={terms.values.includes(stored)}
              onChange={(isIn) => change({ values: toggled(terms.values, stored, isIn) })}
            >
              <span className="truncate">{name ?? (stored || '(empty)')}</span>{' '}
              <span className="dim spacer">{name && stored}</span>{' '}
              <span className="muted">{formatCount(count)}</span>
            </Checkbox>
          </li>
        );
      })}
    </ul>
  );
}

export function BitChoices({
  bits,
  terms,
  change,
}: ColumnTerms & { bits: readonly BitCount[] }): ReactElement {
  const { bitsSet, bitsClear } = terms;
  const want = (bit: number, state: 'set' | 'clear' | undefined): void =>
    change({
      bitsSet: toggled(bitsSet, bit, state === 'set'),
      bitsClear: toggled(bitsClear, bit, state === 'clear'),
    });
  if (bits.length === 0) return <p className="muted">No row has any bit set.</p>;
  return (
    <ul className="choice-list">
      {bits.map(({ bit, badge, count }) => (
        <li key={bit} className={count === 0 ? 'dim' : undefined}>
          <Checkbox
            checked={bitsSet.includes(bit)}
            onChange={(isSet) => want(bit, isSet ? 'set' : undefined)}
          >
            <span className="truncate" data-tip={badgeTip(badge)}>
              {badge.flag?.name ?? 'Unnamed'}
            </span>{' '}
            <span className="dim spacer">{badge.hex}</span>{' '}
            <span className="muted">{formatCount(count)}</span>
          </Checkbox>
          <IconButton
            icon={Ban}
            label={`Exclude ${badge.hex}`}
            aria-pressed={bitsClear.includes(bit)}
            onClick={() => want(bit, bitsClear.includes(bit) ? undefined : 'clear')}
          />
        </li>
      ))}
    </ul>
  );
}
