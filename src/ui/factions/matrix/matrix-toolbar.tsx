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
import { TemplateFilter } from '../parts/template-filter';
import { TemplatePicker } from '../parts/template-picker';
import { HandPicker } from './hand-picker';
import { jumpTo, ORDERS, wholeView } from './matrix-params';
import { matrixPng } from './matrix-png';

interface MatrixToolbarProps {
  readonly overview: Overview;
  readonly spec: MatrixSpec;
  /** The matrix on screen, which is the last good one while a filter has a mistake. */
  readonly layout: MatrixLayout | undefined;
}

function AxisFilter({ param, noun, hint }: { param: string; noun: string; hint: string }): ReactElement {
  const { params } = useRoute();
  return (
    <div className="axis-filter">
      <TemplateFilter
        label={`Filter ${noun}`}
        param={param}
        placeholder={hint}
        alongWith={wholeView(params)}
        hasShortcut={param === 'rows'}
      />
      <PopoverButton label={`Pick ${noun}`} face={<ListChecks />} isIcon>
        {() => <HandPicker param={param} />}
      </PopoverButton>
    </div>
  );
}

function exportsOf(layout: MatrixLayout | undefined): MenuItem[] {
  const forms: Record<string, (shown: MatrixLayout, options: CallOptions) => Promise<Blob>> = {
    CSV: ({ spec }, options) => worker.call('matrix.csv', spec, options),
    PNG: matrixPng,
  };
  return Object.entries(forms).map(([label, build]) => ({
    label,
    disabled: !layout?.rows.ids.length || !layout.columns.ids.length,
    onSelect() {
      if (!layout) return;
      const { showsChanges, rules } = layout.spec;
      const fileName = `faction-${showsChanges ? 'changes' : 'matrix'}-${rules}.${label.toLowerCase()}`;
      void download('Exporting the matrix', async (options) => ({
        fileName,
        blob: await build(layout, options),
      }));
    },
  }));
}

/** To its own cell; where only one axis has it, along that axis. */
function jumpToTemplate(layout: MatrixLayout | undefined, params: RouteParams, { key }: TemplateRef): void {
  const on = (axis: 'rows' | 'columns', current: string | undefined): string => {
    const keys = layout?.[axis].keys.flat() ?? [];
    return [key, current].find((candidate) => candidate && keys.includes(candidate)) ?? keys[0] ?? key;
  };
  const pair = { a: on('rows', params['a']), b: on('columns', params['b']) };
  jumpTo(pair.a === key || pair.b === key ? pair : { ...pair, a: key });
}

export function MatrixToolbar({ overview, spec, layout }: MatrixToolbarProps): ReactElement {
  const { params } = useRoute();
  const changeAxes = (change: RouteParams): void => setParams({ ...change, ...wholeView(params) }, 'push');
  const highlights = [
    { value: undefined, label: 'Nothing' },
    { value: 'one-way', label: 'One-way relations' },
    { value: 'cores', label: 'Any core differs' },
    ...overview.rules
      .filter((id) => id !== spec.rules || id === spec.highlight)
      .map((id) => ({ value: id, label: `${id} differs` })),
  ];
  return (
    <div className="toolbar matrix-toolbar">
      <div className="axis-filters">
        <AxisFilter param="rows" noun="rows" hint="Rows, who reacts: storm, Flags:guard …" />
        <IconButton
          icon={ArrowLeftRight}
          label="Swap the axes"
          onClick={() => changeAxes({ rows: params['cols'], cols: params['rows'] })}
        />
        <AxisFilter param="cols" noun="columns" hint="Columns, toward whom: FactionGroup:Horde …" />
        <ExportButton groups={[exportsOf(layout)]} />
      </div>
      <Select label="Order" value={spec.order} options={ORDERS} onChange={(order) => changeAxes({ order })} />
      {!spec.showsChanges && (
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
      {!spec.showsChanges && (
        <Checkbox
          checked={spec.hidesNeutral}
          onChange={(isOn) => changeAxes({ hide: isOn ? 'neutral' : undefined })}
        >
          Hide all-neutral
        </Checkbox>
      )}

      <TemplatePicker
        label="Jump to"
        placeholder="Jump to name or ID"
        onPick={(template) => jumpToTemplate(layout, params, template)}
      />
    </div>
  );
}
