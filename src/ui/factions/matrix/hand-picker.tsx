import { useState, type ReactElement } from 'react';
import { useQuery } from '../../work/use-query';
import { formatCount } from '../../../common/wording';
import { Checkbox } from '../../controls/inputs';
import { setParams, useRoute } from '../../routing/router';
import { wholeView } from './matrix-params';
import { pickedIn, withPicked } from './picked-ids';

const LISTED = 200;

/** Ticks templates onto the axis whose filter is in `param`. */
export function HandPicker({ param }: { param: string }): ReactElement {
  const { params } = useRoute();
  const [text, setText] = useState('');
  const { templates = [], total = 0 } = useQuery('factions.suggestions', { text, limit: LISTED }).data ?? {};
  const filter = params[param] ?? '';
  const picked = pickedIn(filter);
  const pick = (ids: readonly number[]): void =>
    setParams({ [param]: withPicked(filter, ids), ...wholeView(params) });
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
        {templates.map(({ id, key, name }) => (
          <li key={key}>
            <Checkbox
              checked={picked.includes(id)}
              onChange={(isOn) => pick(isOn ? [...picked, id] : picked.filter((other) => other !== id))}
            >
              <span className="truncate">{name}</span> <span className="dim small">template {key}</span>
            </Checkbox>
          </li>
        ))}
      </ul>
      <div className="inline-group small">
        <span className="muted spacer">
          {picked.length} picked{total > LISTED && ` · type to find the other ${formatCount(total - LISTED)}`}
        </span>
        <button
          type="button"
          className="button compact"
          disabled={picked.length === 0}
          onClick={() => pick([])}
        >
          Clear
        </button>
      </div>
    </div>
  );
}
