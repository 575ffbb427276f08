import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TemplateRef } from '../../../factions/template';
import { countOf } from '../../controls/format';
import { copy } from '../../controls/take-away';

/** Separated by commas, as SQL's `IN (…)` and the filter's `ID=…` take them. */
export function copyIds(templates: readonly TemplateRef[]): void {
  void copy(countOf(templates.length, 'template ID'), () => ({
    text: templates.map(({ id }) => id).join(','),
  }));
}

export function CopyIds({ templates }: { templates: readonly TemplateRef[] }): ReactElement {
  return (
    <button
      type="button"
      className="button"
      disabled={templates.length === 0}
      onClick={() => copyIds(templates)}
    >
      <Copy /> {templates.length === 1 ? 'Copy ID' : 'Copy IDs'}
    </button>
  );
}
