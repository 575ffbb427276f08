import { type ReactElement } from 'react';
import { onDemand } from '../controls/on-demand';
import { useShortcut } from '../controls/use-shortcut';
import { closeDialog, openDialog, useDialog } from '../controls/dialog-store';
import { ErrorBoundary } from './error-boundary';
import { VIEWS } from './registry';

const CommandPalette = onDemand(async () => (await import('../palette/command-palette')).CommandPalette);
const KeysDialog = onDemand(async () => (await import('./keys-dialog')).KeysDialog);

const PAGES = VIEWS.flatMap(({ name, label, pages = [] }) => [{ path: [name], label }, ...pages]);

export function Dialogs(): ReactElement {
  const open = useDialog((state) => state.open);
  useShortcut('k', () => openDialog('palette'), { withCommand: true });
  useShortcut('?', () => openDialog('keys'));
  return (
    <ErrorBoundary key={open}>
      {open === 'palette' && <CommandPalette views={PAGES} onClose={closeDialog} />}
      {open === 'keys' && <KeysDialog onClose={closeDialog} />}
    </ErrorBoundary>
  );
}
