import { type ReactElement } from 'react';
import { onDemand } from '../controls/on-demand';
import { useShortcut } from '../controls/use-shortcut';
import { closeDialog, openDialog, useDialog } from '../controls/dialog-store';
import { useEditMode } from '../editing/edit-mode';
import { useImporting } from '../work/importing';
import { useWorkspace } from '../work/workspace-store';
import { ErrorBoundary } from './error-boundary';
import { VIEWS } from './registry';

const CommandPalette = onDemand(async () => (await import('../palette/command-palette')).CommandPalette);
const KeysDialog = onDemand(async () => (await import('./keys-dialog')).KeysDialog);
const EditingLayer = onDemand(async () => (await import('../editing/editing-layer')).EditingLayer);
const ImportDialog = onDemand(async () => (await import('../import/import-dialog')).ImportDialog);

const PAGES = VIEWS.flatMap(({ name, label, pages = [] }) => [{ path: [name], label }, ...pages]);

export function Dialogs(): ReactElement {
  const open = useDialog((state) => state.open);
  const isEditing = useEditMode((state) => state.isOn);
  const hasHistory = useWorkspace(({ edits, undone }) => edits.length + undone.length > 0);
  const importing = useImporting((state) => state.current);
  useShortcut('k', () => openDialog('palette'), { withCommand: true });
  useShortcut('?', () => openDialog('keys'));
  return (
    <ErrorBoundary key={open}>
      {open === 'palette' && <CommandPalette views={PAGES} onClose={closeDialog} />}
      {open === 'keys' && <KeysDialog onClose={closeDialog} />}
      {(isEditing || hasHistory) && <EditingLayer />}
      {importing && <ImportDialog {...importing} />}
    </ErrorBoundary>
  );
}
