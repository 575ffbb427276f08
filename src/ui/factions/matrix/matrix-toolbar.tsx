import { ArrowLeftRight, ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MatrixLayout, MatrixSpec, Overview, TemplateRef } from '../../../worker/contract';
import { worker, type CallOptions } from '../../client/worker-client';
import { download } from '../../controls/download-and-copy';
import { IconButton } from '../../controls/icon-button';
import { Checkbox, Select } from '../../controls/inputs';
import { ExportButton, PopoverButton } from '../../controls/popup-button';
import type { MenuItem } from '../../controls/popups';
import type { RouteParams } from '../../routing/route';
import { setParams, useRoute } from '../../routing/router';
import { useHasCreatures } from '../../server/creatures';
import { TemplateFilter } from '../parts/template-filter';
import { TemplatePicker } from '../parts/template-picker';
import { HandPicker } from './hand-picker';
import { isOnAxis, jumpTo, ORDERS, unhiding, wholeView, type AxisFilters } from './matrix-params';
import { matrixPng } from './matrix-png';

interface MatrixToolbarProps {
  readonly overview: Overview;
  readonly spec: MatrixSpec;
  readonly filters: AxisFilters;
  readonly layout: MatrixLayout | undefined;
}

interface AxisFilterProps {
  readonly param: keyof AxisFilters;
  readonly filters: AxisFilters;
  readonly noun: string;
  readonly hint: string;
}

function AxisFilter({ param, filters, noun, hint }: AxisFilterProps): ReactElement {
  const { params } = useRoute();
  const face = (
    <>
      <ListChecks /> Pick {noun}
    </>
  );
  return (
    <div className="axis-filter">
      <TemplateFilter
        label={`Filter ${noun}`}
        param={param}
        placeholder={hint}
        alongWith={wholeView(params)}
        hasShortcut={param === 'rows'}
      />
      <PopoverButton label={`Pick ${noun}`} face={face}>
        {() => (
          <HandPicker
            filter={filters[param]}
            onChange={(filter) => setParams({ [param]: filter, ...wholeView(params) })}
          />
        )}
      </PopoverButton>
    </div>
  );
}

const EXPORTS: readonly {
  readonly label: string;
  readonly ending: string;
  readonly build: (shown: MatrixLayout, options: CallOptions) => Promise<Blob>;
}[] = [
  { label: 'CSV', ending: '.csv', build: ({ spec }, options) => worker.call('matrix.csv', spec, options) },
  {
    label: 'CSV as shown',
    ending: '-as-shown.csv',
    build: ({ spec }, options) => worker.call('matrix.csvAsShown', spec, options),
  },
  { label: 'PNG', ending: '.png', build: matrixPng },
];

function exportsOf(layout: MatrixLayout | undefined): MenuItem[] {
  return EXPORTS.map(({ label, ending, build }) => ({
    label,
    disabled: !layout?.rows.ids.length || !layout.columns.ids.length,
    onSelect() {
      if (!layout) return;
      const { changesFrom, rules } = layout.spec;
      const fileName = `faction-${changesFrom ? 'changes' : 'matrix'}-${rules}${ending}`;
      void download('Exporting the matrix', async (options) => ({
        fileName,
        blob: await build(layout, options),
      }));
    },
  }));
}

/** To its own cell; where only one axis has it, along that axis. One that neither has joins the rows. */
function jumpToTemplate(
  layout: MatrixLayout | undefined,
  filters: AxisFilters,
  params: RouteParams,
  template: TemplateRef,
): void {
  const { key } = template;
  const on = (axis: 'rows' | 'columns', current: string | undefined): string =>
    [key, current].find((candidate) => isOnAxis(layout, axis, candidate)) ??
    layout?.[axis].keys[0]?.[0] ??
    key;
  const pair = { a: on('rows', params['a']), b: on('columns', params['b']) };
  if (isOnAxis(layout, 'rows', key) || isOnAxis(layout, 'columns', key)) jumpTo(pair);
  else {
    const hidden = { a: template, b: pair.b === key ? template : undefined };
    jumpTo({ ...pair, a: key, ...unhiding(layout, filters, hidden) });
  }
}

export function MatrixToolbar({ overview, spec, filters, layout }: MatrixToolbarProps): ReactElement {
  const { params } = useRoute();
  const changeAxes = (change: RouteParams): void => setParams({ ...change, ...wholeView(params) }, 'push');
  const hasCreatures = useHasCreatures();
  const highlights = [
    { value: undefined, label: 'Nothing' },
    { value: 'one-way', label: 'One-way relations' },
    { value: 'cores', label: 'Any core differs' },
    ...overview.rules
      .filter(({ id }) => id !== spec.rules || id === spec.highlight)
      .map(({ id, label }) => ({ value: id, label: `${label} differs` })),
  ];
  return (
    <div className="toolbar matrix-toolbar">
      <div className="axis-filters">
        <AxisFilter
          param="rows"
          filters={filters}
          noun="rows"
          hint="Who reacts: faction names, or a filter"
        />
        <IconButton
          icon={ArrowLeftRight}
          label="Swap the axes"
          onClick={() => changeAxes({ rows: params['cols'], cols: params['rows'] })}
        />
        <AxisFilter
          param="cols"
          filters={filters}
          noun="columns"
          hint="Toward whom: faction names, or a filter"
        />
        <ExportButton groups={[exportsOf(layout)]} />
      </div>
      <Select label="Order" value={spec.order} options={ORDERS} onChange={(order) => changeAxes({ order })} />
      {!spec.changesFrom && (
        <Select
          label="Highlight"
          value={spec.highlight}
          options={highlights}
          onChange={(highlight) => setParams({ highlight }, 'push')}
        />
      )}
      <Checkbox
        checked={spec.byFaction}
        onChange={(isOn) => changeAxes({ group: isOn ? 'faction' : undefined })}
      >
        Group by faction
      </Checkbox>
      {!spec.changesFrom && (
        <Checkbox
          checked={spec.hidesNeutral}
          onChange={(isOn) => changeAxes({ hide: isOn ? 'neutral' : undefined })}
        >
          Hide all-neutral
        </Checkbox>
      )}

      {hasCreatures && (
        <Checkbox
          checked={spec.keepsToUsed === true}
          onChange={(isOn) => changeAxes({ only: isOn ? 'used' : undefined })}
        >
          Only templates in use
        </Checkbox>
      )}
      <TemplatePicker
        label="Jump to"
        placeholder="Jump to name or ID"
        onPick={(template) => jumpToTemplate(layout, filters, params, template)}
      />
    </div>
  );
}
