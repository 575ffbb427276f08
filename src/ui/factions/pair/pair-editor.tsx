import { useState, type ReactElement } from 'react';
import type { TemplateRef } from '../../../worker/contract';
import { HistoryButtons } from '../../editing/history';
import { RowEditor } from '../../editing/row-editor';
import { TEMPLATE_TABLE } from '../faction-links';
import '../../record/record.css';

const MASKS = ['EnemyGroup', 'FriendGroup', 'FactionGroup'];
const COLUMNS = [...MASKS, 'Enemies', 'Friend', 'Flags', 'Faction'];

/** The fields that the rules read, of either template. It keeps its place while the explanation above it changes. */
export function PairEditor({ a, b }: { a: TemplateRef; b: TemplateRef }): ReactElement {
  const [chosenKey, setChosenKey] = useState<string>();
  const chosen = chosenKey === b.key ? b : a;
  return (
    <div className="pair-editor" role="group" aria-label="Edit a template">
      <div className="panel-actions inline-group">
        {(a.key === b.key ? [a] : [a, b]).map(({ key, name }) => (
          <button
            key={key}
            type="button"
            className="button compact"
            aria-pressed={key === chosen.key}
            data-tip={name}
            onClick={() => setChosenKey(key)}
          >
            Template {key}
          </button>
        ))}
        <span className="spacer" />
        <HistoryButtons />
      </div>
      <div className="panel-scroll">
        <RowEditor
          key={chosen.key}
          link={{ table: TEMPLATE_TABLE, address: chosen.address }}
          columns={COLUMNS}
          ticked={MASKS}
        />
      </div>
    </div>
  );
}
