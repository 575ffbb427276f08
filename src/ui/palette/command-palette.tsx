import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useQuery } from '../work/use-query';
import { OptionList, steppedIndex } from '../controls/option-list';
import { DialogPopup } from '../controls/popups';
import { returnHref } from '../routing/places';
import { href, parseRoute, tableHref } from '../routing/route';
import { navigate, useRoute } from '../routing/router';
import { useTables, useTableSummary } from '../work/workspace-store';
import { idQuestion, namedCommands, rowCommands, type Command, type PaletteSources } from './commands';
import './palette.css';

interface CommandPaletteProps {
  readonly views: PaletteSources['views'];
  readonly onClose: () => void;
}

export function CommandPalette({ views, onClose }: CommandPaletteProps): ReactElement {
  const id = useId();
  const route = useRoute();
  const current = useTableSummary(route.path[0] === 'table' ? (route.path[1] ?? '') : '')?.name;
  const tables = useTables().map(({ name }) => name);
  const columns = useQuery('search.columns', { current }).data ?? [];
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(0);

  const sources = { views, tables, columns, current };
  const question = idQuestion(typed, sources);
  const rows = useQuery('search.rowsWithId', question);
  const [likeliest] = question?.tables ?? [];
  // Until the worker has looked, Enter goes to the likeliest table.
  const places = rows.isPending
    ? [likeliest ?? []].flat().map((table) => ({ table, name: '' }))
    : (rows.data ?? []);
  const commands = [...(question ? rowCommands(places, question.id) : []), ...namedCommands(typed, sources)];

  function run(command: Command | undefined): void {
    if (!command) return;
    const { path, params } = parseRoute(command.target);
    // A jump to a column of this table keeps its filter, order and row.
    const staysHere = params['column'] !== undefined && path[1] === current;
    const target = path[1] && command.target === tableHref(path[1]) ? returnHref(path[1]) : command.target;
    onClose();
    // The keyboard goes along to another view, and is not handed back to where the palette was opened.
    if (href(path) !== href(route.path)) document.querySelector('main')?.focus();
    navigate(staysHere ? href(path, { ...route.params, ...params }) : target);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp')
      setActive(steppedIndex(active, event.key, commands.length));
    else if (event.key === 'Enter') run(commands[active]);
    else return;
    event.preventDefault();
  }

  return (
    <DialogPopup title="Command palette" isBare onClose={onClose}>
      <input
        className="palette-input"
        role="combobox"
        aria-label="Go to"
        aria-expanded
        aria-controls={id}
        aria-activedescendant={commands[active] ? `${id}-${active}` : undefined}
        autoComplete="off"
        spellCheck={false}
        placeholder="A table, column or view; an ID; or both, like faction 72"
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <OptionList
        id={id}
        label="Places"
        className="menu palette-list"
        options={commands}
        active={active}
        onChoose={(index) => run(commands[index])}
      />
    </DialogPopup>
  );
}
