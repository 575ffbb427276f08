import { Copy } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import type { FactionRef, TemplateRef } from '../../../worker/contract';
import { copy } from '../../controls/download-and-copy';
import { countOf } from '../../../common/wording';
import { rowHref } from '../../routing/route';
import { useTableSummary } from '../../work/workspace-store';
import { profileHref } from '../faction-links';

/** Leads to the profile, unless told otherwise. */
export function TemplateLink({ template, to }: { template: TemplateRef; to?: string }): ReactElement {
  return (
    <a className="faction-name" href={to ?? profileHref(template)}>
      <span>{template.name}</span> <span className="dim small">template {template.key}</span>
    </a>
  );
}

export function FactionLink({ faction: { id, name, address } }: { faction: FactionRef }): ReactElement {
  // The name may be borrowed from the baseline, whose rows have no view.
  const isOpen = useTableSummary('Faction') !== undefined;
  if (!address || !isOpen) return <span>{name}</span>;
  return (
    <a className="faction-name" href={rowHref({ table: 'Faction', address })}>
      <span>{name}</span> <span className="dim small">Faction {id}</span>
    </a>
  );
}

const SHOWN_IDS = 60;

/** `templates 11, 12, 123`, each a link to its profile. */
export function TemplateIds({ templates }: { templates: readonly TemplateRef[] }): ReactElement {
  return (
    <span className="template-ids">
      <span className="dim">{templates.length === 1 ? 'template' : 'templates'}</span>{' '}
      {templates.slice(0, SHOWN_IDS).map((template, at) => (
        <Fragment key={template.key}>
          {at > 0 && ', '}
          <a href={profileHref(template)} aria-label={`template ${template.key}`}>
            {template.key}
          </a>
        </Fragment>
      ))}
      {templates.length > SHOWN_IDS && ` and ${templates.length - SHOWN_IDS} more`}
    </span>
  );
}

/** Separated by commas, as SQL's `IN (…)` and the filter's `ID=…` take them. */
export function copyIds(templates: readonly TemplateRef[]): void {
  void copy(countOf(templates.length, 'template ID'), async () => ({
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
