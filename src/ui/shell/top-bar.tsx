import { Command, Monitor, Moon, PanelLeft, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { useQuery } from '../work/use-query';
import { IconButton } from '../controls/icon-button';
import { Select } from '../controls/inputs';
import { href } from '../routing/route';
import { usePath } from '../routing/router';
import { FilePicker } from '../work/file-picker';
import { usePreferences } from '../work/preferences';
import { choose, useTables, useWorkspace } from '../work/workspace-store';
import { openDialog } from '../controls/dialog-store';
import { VIEWS } from './registry';

function BuildSelect(): ReactElement {
  const chosen = useWorkspace((state) => state.choices.build);
  const summary = useWorkspace((state) => state.summary);
  const detected = summary?.main.buildLabel;
  const options = [
    { value: undefined, label: detected ? `${detected} (detected)` : 'Unknown' },
    ...(summary?.buildChoices ?? []).map(({ build, label }) => ({ value: build, label })),
  ];
  return (
    <Select label="Build" value={chosen} options={options} onChange={(build) => choose(() => ({ build }))} />
  );
}

function LocaleSelect(): ReactElement {
  const chosen = useWorkspace((state) => state.choices.localeSlot);
  const names = useWorkspace((state) => state.summary?.localeNames) ?? [];
  const filled = useQuery('workspace.filledLocale', {}).data;
  const options = [
    { value: undefined, label: filled ? `${filled} (filled)` : 'Automatic' },
    ...names.map((name, slot) => ({
      value: slot,
      label: name.startsWith('slot') ? `Slot ${slot}` : `${name}, slot ${slot}`,
    })),
  ];
  return (
    <Select
      label="Locale"
      value={chosen}
      options={options}
      onChange={(localeSlot) => choose(() => ({ localeSlot }))}
    />
  );
}

const THEMES = {
  system: { icon: Monitor, next: 'dark' },
  dark: { icon: Moon, next: 'light' },
  light: { icon: Sun, next: 'system' },
} as const;

function ThemeSwitch(): ReactElement {
  const theme = usePreferences((state) => state.theme);
  const { icon, next } = THEMES[theme];
  return (
    <IconButton
      icon={icon}
      label={`Theme: ${theme}. Switch to ${next}`}
      onClick={() => usePreferences.setState({ theme: next })}
    />
  );
}

function ViewTabs(): ReactElement {
  const [current] = usePath();
  const hasEdits = useTables().some(({ edits }) => edits);
  return (
    <nav className="tabs" aria-label="Views">
      {VIEWS.map(({ name, label, icon: Icon, isCompact }) => (
        <a
          key={name}
          href={href([name])}
          className={isCompact ? 'compact' : undefined}
          data-tip={isCompact && label}
          aria-current={name === current ? 'page' : undefined}
        >
          <Icon />
          <span>{label}</span>
          {name === 'changes' && hasEdits && <span className="edit-mark" />}
        </a>
      ))}
    </nav>
  );
}

export function TopBar(): ReactElement {
  const hasTables = useTables().length > 0;
  const showsTableList = usePreferences((state) => state.showsTableList);
  return (
    <header className="top-bar">
      {hasTables && (
        <IconButton
          icon={PanelLeft}
          label={showsTableList ? 'Hide the list' : 'Show the list'}
          onClick={() => usePreferences.setState({ showsTableList: !showsTableList })}
        />
      )}
      <a className="brand" href={href([])}>
        <img src="icon.svg" alt="" width={20} height={20} />
        <span>dbc-viewer</span>
      </a>
      {hasTables && <ViewTabs />}
      <div className="top-bar-tools">
        {hasTables && <BuildSelect />}
        {hasTables && <LocaleSelect />}
        <FilePicker label="Open files" kind="files" />
        <FilePicker label="Open folder" kind="folder" />
        {hasTables && (
          <IconButton icon={Command} label="Go to anything (Ctrl+K)" onClick={() => openDialog('palette')} />
        )}
        <ThemeSwitch />
      </div>
    </header>
  );
}
