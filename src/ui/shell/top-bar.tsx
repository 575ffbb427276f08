import { Command, Monitor, Moon, PanelLeft, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../controls/icon-button';
import { href } from '../routing/route';
import { usePath } from '../routing/router';
import { FilePicker } from '../workspace/file-picker';
import { usePreferences } from '../workspace/preferences';
import { useTables } from '../workspace/workspace-store';
import { openDialog } from './dialog-store';
import { BuildSelect, LocaleSelect } from './reading-selectors';
import { VIEWS } from './views';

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
  return (
    <nav className="tabs" aria-label="Views">
      {VIEWS.map(({ name, label, icon: Icon }) => (
        <a key={name} href={href([name])} aria-current={name === current ? 'page' : undefined}>
          <Icon />
          {label}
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
