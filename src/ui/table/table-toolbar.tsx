import { Columns3, MapPin, PanelRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { layerOf } from '../../common/map-layers';
import type { Failure, FormChoice, RowSpan, TableInfo, TableSummary, ViewSpec } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { download } from '../controls/download-and-copy';
import { IconButton } from '../controls/icon-button';
import { onDemand } from '../controls/on-demand';
import { ExportButton, PopoverButton } from '../controls/popup-button';
import type { MenuItem } from '../controls/popups';
import { EditSwitch } from '../editing/edit-switch';
import { saveTable } from '../files/copies';
import { FilterBox } from '../filter/filter-box';
import { href } from '../routing/route';
import { navigate, setParams } from '../routing/router';
import { usePreferences } from '../work/preferences';
import type { TableColumns } from '../columns/use-table-columns';

const ColumnsPanel = onDemand(async () => (await import('../columns/columns-panel')).ColumnsPanel);

interface TableToolbarProps {
  readonly summary: TableSummary;
  readonly info: TableInfo;
  readonly forms: readonly FormChoice[] | undefined;
  readonly columns: TableColumns;
  readonly filter: string;
  readonly failure: Failure | undefined;
  /** The view on screen, which is the last good one while the filter has a mistake. */
  readonly shownSpec: ViewSpec;
  readonly selectedRows: () => RowSpan | undefined;
  readonly onGoToGrid: (column?: string) => void;
}

export function TableToolbar({
  summary,
  info,
  forms,
  columns,
  filter,
  failure,
  shownSpec,
  selectedRows,
  onGoToGrid,
}: TableToolbarProps): ReactElement {
  const showsRecord = usePreferences((state) => state.showsRecord);
  const exports =
    forms &&
    ((only: RowSpan | undefined): MenuItem[][] => [
      forms.map(({ id, name }) => ({
        label: name,
        onSelect: () =>
          void download(`Exporting ${info.name}`, (options) =>
            worker.call('export.table', { spec: shownSpec, form: id, only }, options),
          ),
      })),
      [{ label: 'DBC file', disabled: only !== undefined, onSelect: () => saveTable(info.name) }],
    ]);

  return (
    <div className="toolbar table-toolbar">
      <FilterBox
        label="Filter"
        table={info.name}
        value={filter}
        failure={failure}
        onChange={(q, mode) => setParams({ q }, mode)}
        onSubmit={() => onGoToGrid()}
        hasShortcut
      />
      <EditSwitch table={summary} />
      <PopoverButton
        label="Columns"
        face={
          <>
            <Columns3 /> Columns
          </>
        }
      >
        {(close) => (
          <ColumnsPanel
            info={info}
            columns={columns}
            onGoTo={(name) => {
              close();
              onGoToGrid(name);
            }}
          />
        )}
      </PopoverButton>
      {layerOf(info.name) && (
        <IconButton
          icon={MapPin}
          label="Plot these rows"
          onClick={() => navigate(href(['map'], { plot: info.name, filter: shownSpec.filter }))}
        />
      )}
      <ExportButton groups={exports} selectedRows={selectedRows} />
      <IconButton
        icon={PanelRight}
        label={showsRecord ? 'Keep the side panel closed' : 'Open the side panel for the selected row'}
        onClick={() => usePreferences.setState({ showsRecord: !showsRecord })}
      />
    </div>
  );
}
