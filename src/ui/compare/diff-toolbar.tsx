import { SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DiffInfo, DiffViewSpec, Failure, RowSpan } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { download } from '../controls/download-and-copy';
import { Select } from '../controls/inputs';
import { ExportButton, PopoverButton } from '../controls/popup-button';
import type { MenuItem } from '../controls/popups';
import { FilterBox } from '../filter/filter-box';
import { setParams, useRoute } from '../routing/router';
import { DiffOptions } from './diff-options';

interface DiffToolbarProps {
  readonly info: DiffInfo;
  readonly filter: string;
  readonly failure: Failure | undefined;
  /** The view on screen, which is the last good one while the filter has a mistake. */
  readonly shownSpec: DiffViewSpec;
  readonly selectedRows: () => RowSpan | undefined;
  readonly onSubmit: () => void;
}

const FILTER_SIDES = [
  { value: undefined, label: 'old or new values' },
  { value: 'new', label: 'new values' },
  { value: 'old', label: 'old values' },
] as const;

export function DiffToolbar({
  info,
  filter,
  failure,
  shownSpec: spec,
  selectedRows,
  onSubmit,
}: DiffToolbarProps): ReactElement {
  const { table } = info.spec;
  const { params } = useRoute();
  const job = `Exporting the changes to ${table}`;
  const exports = (only: RowSpan | undefined): MenuItem[][] => [
    (['csv', 'json'] as const).map((form) => ({
      label: form.toUpperCase(),
      onSelect: () =>
        void download(job, (call) => worker.call('compare.exportChanges', { spec, form, only }, call)),
    })),
    info.exportForms.map(({ id: form, name }) => ({
      label: `Added and changed rows as ${name}`,
      onSelect: () =>
        void download(job, (call) => worker.call('compare.exportRows', { spec, form, only }, call)),
    })),
  ];

  return (
    <div className="toolbar table-toolbar diff-toolbar">
      <FilterBox
        label="Filter"
        table={table}
        value={filter}
        failure={failure}
        onChange={(q, mode) => setParams({ q }, mode)}
        onSubmit={onSubmit}
        diff={spec}
        hasShortcut
      />
      {filter !== '' && (
        <Select<string | undefined>
          label="Look in"
          value={params['in']}
          options={FILTER_SIDES}
          onChange={(side) => setParams({ in: side }, 'push')}
        />
      )}
      <PopoverButton
        label="Options"
        face={
          <>
            <SlidersHorizontal /> Options
          </>
        }
      >
        {() => <DiffOptions info={info} />}
      </PopoverButton>
      <ExportButton groups={exports} selectedRows={selectedRows} />
    </div>
  );
}
