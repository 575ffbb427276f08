import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { unlessLeft } from '../../routing/router';
import type { TemplateRef } from '../../../worker/contract';
import { useLoad } from '../../work/use-query';
import { worker, type CallOptions } from '../../client/worker-client';
import { runJob } from '../../controls/messages';
import { OptionList, steppedIndex } from '../../controls/option-list';
import { useHasCreatures } from '../../server/creatures';
import { templateText } from '../faction-links';

interface TemplatePickerProps {
  readonly label: string;
  readonly placeholder?: string;
  /** Shown while nothing is being typed. */
  readonly value?: TemplateRef;
  /** `creature` is the entry of the server's creature by which it was found. */
  readonly onPick: (template: TemplateRef, creature?: string) => void;
}

interface Suggestion {
  readonly template: TemplateRef;
  readonly creature?: { readonly name: string; readonly entry: number };
}

const SUGGESTIONS = 60;

async function suggest(
  text: string,
  hasCreatures: boolean,
  options: CallOptions,
): Promise<{ text: string; found: Suggestion[] }> {
  const params = { text, limit: SUGGESTIONS };
  const { templates } = await worker.call('factions.suggestions', params, options);
  const creatures = hasCreatures ? await worker.call('creatures.suggestions', params, options) : [];
  return { text, found: [...templates.map((template) => ({ template })), ...creatures] };
}

/** Finds a template by name or number, or by a creature that has it. A number is read both as a template ID and as a Faction ID. */
export function TemplatePicker({ label, placeholder, value, onPick }: TemplatePickerProps): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [active, setActive] = useState(0);
  const hasCreatures = useHasCreatures();
  const { data } = useLoad(typed || undefined, (options) => suggest(typed ?? '', hasCreatures, options));
  const found = data?.found ?? [];

  function pick(choice: Suggestion | undefined): void {
    if (!choice) return;
    setTyped(undefined);
    onPick(choice.template, choice.creature?.entry.toString());
  }

  /** Enter can come before the list has caught up with the typing. */
  async function pickFirst(text: string): Promise<void> {
    const answer = await unlessLeft(
      runJob('Looking up the template', (options) => suggest(text, hasCreatures, options)),
    );
    pick(answer?.found[0]);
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
          options={found.map(({ template: { name, key, faction }, creature }) => ({
            label: creature?.name ?? name,
            detail: creature
              ? `creature ${creature.entry} · template ${key}`
              : `template ${key} · Faction ${faction}`,
          }))}
          active={active}
          onChoose={(index) => pick(found[index])}
        />
      )}
      {data?.found.length === 0 && (
        <p className="popup popup-section template-options muted">
          No template{hasCreatures && ' or creature'} has this name or ID.
        </p>
      )}
    </div>
  );
}
