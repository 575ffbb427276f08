import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { TemplateRef } from '../../../worker/contract';
import { useQuery } from '../../work/use-query';
import { worker } from '../../client/worker-client';
import { runJob } from '../../controls/messages';
import { OptionList, steppedIndex } from '../../controls/option-list';
import { templateText } from '../faction-links';

interface TemplatePickerProps {
  readonly label: string;
  readonly placeholder?: string;
  /** Shown while nothing is being typed. */
  readonly value?: TemplateRef;
  readonly onPick: (template: TemplateRef) => void;
}

const SUGGESTIONS = 60;

/** Finds a template by name or number. A number is read both as a template ID and as a Faction ID. */
export function TemplatePicker({ label, placeholder, value, onPick }: TemplatePickerProps): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [active, setActive] = useState(0);
  const { data } = useQuery('factions.suggestions', typed ? { text: typed, limit: SUGGESTIONS } : undefined);
  const found = data?.templates ?? [];

  function pick(template: TemplateRef | undefined): void {
    if (!template) return;
    setTyped(undefined);
    onPick(template);
  }

  /** Enter can come before the list has caught up with the typing. */
  async function pickFirst(text: string): Promise<void> {
    const answer = await runJob('Looking up the template', (options) =>
      worker.call('factions.suggestions', { text, limit: 1 }, options),
    );
    pick(answer?.templates[0]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (typed === undefined) return;
    if (key === 'Escape') setTyped(undefined);
    else if (key === 'Enter' && data?.text === typed) pick(found[active]);
    else if (key === 'Enter' && typed) void pickFirst(typed);
    else if ((key === 'ArrowDown' || key === 'ArrowUp') && found.length > 0)
      setActive(steppedIndex(active, key, found.length));
    else return;
    event.preventDefault();
  }

  return (
    <div className="template-picker">
      <input
        className="input"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={found.length > 0}
        aria-controls={id}
        aria-activedescendant={found[active] ? `${id}-${active}` : undefined}
        autoComplete="off"
        spellCheck={false}
        placeholder={placeholder ?? 'Name or ID'}
        value={typed ?? (value ? templateText(value) : '')}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => {
          setTyped(target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => setTyped(undefined)}
      />
      {found.length > 0 && (
        <OptionList
          id={id}
          label="Matching templates"
          className="popup menu template-options"
          options={found.map(({ name, key, faction }) => ({
            label: name,
            detail: `template ${key} · Faction ${faction}`,
          }))}
          active={active}
          onChoose={(index) => pick(found[index])}
        />
      )}
      {data?.total === 0 && (
        <p className="popup popup-section template-options muted">No template has this name or ID.</p>
      )}
    </div>
  );
}
