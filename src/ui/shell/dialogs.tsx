import { lazy, Suspense, type ReactElement } from 'react';
import { useShortcut } from '../controls/use-shortcut';
import { closeDialog, openDialog, useDialog } from './dialog-store';
import { ErrorBoundary } from './error-boundary';
import { VIEWS } from './views';

const CommandPalette = lazy(async () => ({
  default: (await import('../palette/command-palette')).CommandPalette,
}));
const KeysDialog = lazy(async () => ({ default: (await import('./keys-dialog')).KeysDialog }));

const PAGES = VIEWS.flatMap(({ name, label, pages = [] }) => [{ path: [name], label }, ...pages]);

export function Dialogs(): ReactElement {
  const open = useDialog((state) => state.open);
  useShortcut('k', () => openDialog('palette'), { withCommand: true });
  useShortcut('?', () => openDialog('keys'));
  return (
    <ErrorBoundary key={open}>
      <Suspense>
        {open === 'palette' && <CommandPalette views={PAGES} onClose={closeDialog} />}
        {open === 'keys' && <KeysDialog onClose={closeDialog} />}
      </Suspense>
    </ErrorBoundary>
  );
}
