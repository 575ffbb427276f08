import { useState, type ReactElement } from 'react';
import type { FactionChoice } from '../../../worker/contract';
import { useQuery } from '../../work/use-query';
import { formatCount } from '../../../common/wording';
import { Checkbox } from '../../controls/inputs';
import { pickedIn, withPicked, type Picked } from './picked-ids';

const LISTED_FACTIONS = 100;
const LISTED_TEMPLATES = 60;

interface FactionItemProps {
  readonly choice: FactionChoice;
  readonly picked: Picked;
  readonly onPick: (picked: Picked) => void;
}

function FactionItem({ choice: { faction, templates }, picked, onPick }: FactionItemProps): ReactElement {
  const ids = templates.map(({ id }) => id);
  const isWhole = picked.factions.includes(faction.id);
  const ticked = ids.filter((id) => isWhole || picked.templates.includes(id));
  const others: Picked = {
    factions: picked.factions.filter((id) => id !== faction.id),
    templates: picked.templates.filter((id) => !ids.includes(id)),
  };
  const tick = (own: readonly number[]): void =>
    onPick({ ...others, templates: [...others.templates, ...own] });
  return (
    <li>
      <Checkbox
        checked={ticked.length === ids.length}
        onChange={(isOn) => onPick(isOn ? { ...others, factions: [...others.factions, faction.id] } : others)}
      >
        <span className="truncate">{faction.name}</span>{' '}
        <span className="dim small">Faction {faction.id}</span>
      </Checkbox>
      <div className="picker-templates small muted">
        {templates.slice(0, LISTED_TEMPLATES).map(({ id, key }) => (
          <Checkbox
            key={key}
            checked={ticked.includes(id)}
            onChange={(isOn) => tick(isOn ? [...ticked, id] : ticked.filter((other) => other !== id))}
          >
            <span className="visually-hidden">{faction.name}</span> template {key}
          </Checkbox>
        ))}
      </div>
    </li>
  );
}

interface HandPickerProps {
  readonly filter: string;
  readonly onChange: (filter: string) => void;
}

/** Ticks whole factions, or single templates, onto an axis. */
export function HandPicker({ filter, onChange }: HandPickerProps): ReactElement {
  const [text, setText] = useState('');
  const { factions = [], total = 0 } =
    useQuery('factions.choices', { text, limit: LISTED_FACTIONS }).data ?? {};
  const picked = pickedIn(filter);
  const count = picked.factions.length + picked.templates.length;
  const pick = (next: Picked): void => onChange(withPicked(filter, next));
  return (
    <div className="hand-picker popup-section">
      <input
        className="input"
        aria-label="Name or ID"
        placeholder="Name or ID"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <ul>
        {factions.map((choice) => (
          <FactionItem key={choice.faction.id} choice={choice} picked={picked} onPick={pick} />
        ))}
      </ul>
      <div className="inline-group small">
        <span className="muted spacer">
          {count} picked
          {total > factions.length && ` · type to find the other ${formatCount(total - factions.length)}`}
        </span>
        <button
          type="button"
          className="button compact"
          disabled={count === 0}
          onClick={() => pick({ factions: [], templates: [] })}
        >
          Clear
        </button>
      </div>
    </div>
  );
}
