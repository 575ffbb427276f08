import { FileClock, FileQuestion } from 'lucide-react';
import type { ReactElement } from 'react';
import { isServerName } from '../../common/names';
import { EmptyState } from '../controls/empty-state';
import { browseFor } from './file-picker';
import { openSample, useOpening } from './open-files';
import { useTables } from './workspace-store';

/** Stands in for a view whose table is not open. The view goes on by itself when the file arrives. */
export function MissingTable({ name }: { name: string }): ReactElement {
  const isNothingOpen = useTables().length === 0;
  const isOpening = useOpening() > 0;
  if (isOpening) return <EmptyState icon={FileClock} title={`Looking for ${name} in your files`} />;
  const actions = (
    <>
      <button type="button" className="button primary" onClick={() => browseFor('files')}>
        Choose the file
      </button>
      {isNothingOpen && (
        <button type="button" className="button" onClick={() => void openSample()}>
          Try sample data
        </button>
      )}
    </>
  );
  return (
    <EmptyState icon={FileQuestion} title={`${name} is not open`} actions={actions}>
      Drop{' '}
      {isServerName(name)
        ? 'a dump of the server’s database (.sql) that has this table'
        : `${name}.dbc (or ${name}.db2)`}{' '}
      anywhere on this page, and this view goes on from here.
    </EmptyState>
  );
}
