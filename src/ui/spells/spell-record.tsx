import { Fragment, useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { clamp } from '../../common/numbers';
import { formatCount } from '../../common/wording';
import type { CellPlace, RecordInfo, Relation, RowLink, SpellTooltip } from '../../worker/contract';
import { cellContent } from '../cells/cell-content';
import { Checkbox } from '../controls/inputs';
import { onDemand } from '../controls/on-demand';
import { useIsEditing } from '../editing/edit-mode';
import type { RecordExtraProps } from '../record/record-panel';
import { addressIn, href, integerParam, rowHref } from '../routing/route';
import { setParams, useRoute } from '../routing/router';
import { useQuery } from '../work/use-query';
import { useTableSummary } from '../work/workspace-store';
import { cellHref, LackingTables, TextLine, TooltipCard } from './spell-tooltip';

const RowEditor = onDemand(async () => (await import('../editing/row-editor')).RowEditor);

const TEXT_COLUMNS = ['Description_lang', 'AuraDescription_lang'];
const MAX_LEVEL = 255;
const FIRST_SHOWN = 6;

type Drafts = Readonly<Record<string, string>>;

interface RawTextProps extends RecordExtraProps {
  readonly link: RowLink;
  readonly onDraft: (drafts: Drafts | undefined) => void;
}

function RawText({ record, link, onDraft }: RawTextProps): ReactElement {
  const isEditing = useIsEditing(useTableSummary('Spell'));
  function preview({ target }: FormEvent): void {
    if (target instanceof HTMLTextAreaElement) onDraft({ [target.ariaLabel ?? '']: target.value });
  }
  if (isEditing) {
    return (
      <div
        className="spell-raw"
        onInput={preview}
        onKeyDownCapture={({ key }) => key === 'Escape' && onDraft(undefined)}
      >
        <RowEditor link={link} columns={TEXT_COLUMNS} />
      </div>
    );
  }
  return (
    <dl>
      {record.fields
        .filter(({ column }) => TEXT_COLUMNS.includes(column.name))
        .map(({ column, value }) => (
          <Fragment key={column.name}>
            <dt className="muted small">{column.name}</dt>
            <dd className="spell-source">{value.stored || <span className="zero">empty</span>}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

interface EffectCardsProps extends RecordExtraProps {
  readonly effects: SpellTooltip['effects'];
  readonly hrefOf: (place: CellPlace) => string;
}

function EffectCards({ record, effects, hrefOf }: EffectCardsProps): ReactElement[] {
  return effects.map(({ slot, title, words }) => (
    <section key={slot} className="effect-card" aria-label={`Effect ${slot + 1}`}>
      <h3>
        <span className="muted">{slot + 1}</span> {title}
      </h3>
      <p>
        <TextLine parts={words} hrefOf={hrefOf} />
      </p>
      <dl className="small">
        {record.fields
          .filter((field) => field.slot?.list === 'Effects' && field.slot.number === slot && !field.isEmpty)
          .toSorted((a, b) => (a.slot?.place ?? 0) - (b.slot?.place ?? 0))
          .map(({ column, value }) => (
            <Fragment key={column.name}>
              <dt className="muted">{column.name}</dt>
              <dd>{cellContent(value)}</dd>
            </Fragment>
          ))}
      </dl>
    </section>
  ));
}

function RelationList({ title, rows }: Relation): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <h3 className="section-title">{title}</h3>
      <ul className="reference-list" aria-label={title}>
        {rows.slice(0, showsAll ? undefined : FIRST_SHOWN).map(({ link, id, label, tab }) => (
          <li key={rowHref(link)}>
            <a
              href={
                tab === undefined ? rowHref(link) : href(['talents'], { tab: String(tab), id: String(id) })
              }
            >
              <span className="truncate">{label}</span> <span className="muted">{id}</span>
            </a>
          </li>
        ))}
      </ul>
      {rows.length > FIRST_SHOWN && (
        <button type="button" className="link-button small" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${formatCount(rows.length)}`}
        </button>
      )}
    </>
  );
}

function Relations({ link }: { link: RowLink }): ReactNode {
  const { lists = [], lacking = [] } = useQuery('spells.relations', link.address).data ?? {};
  return (
    lists.length + lacking.length > 0 && (
      <div className="record-section spell-relations">
        {lists.map((list) => (
          <RelationList key={list.title} {...list} />
        ))}
        <LackingTables tables={lacking} purpose="to see who learns it" />
      </div>
    )
  );
}

/** What a spell's record shows above its fields. */
export function SpellRecord({ record }: RecordExtraProps): ReactNode {
  const { params } = useRoute();
  // What is typed shows until the record that holds it arrives.
  const [typed, setTyped] = useState<{ over: RecordInfo; drafts: Drafts | undefined }>();
  const address = { row: record.record };
  const asked = integerParam(params['level']);
  const level = asked === undefined ? undefined : clamp(asked, 1, MAX_LEVEL);
  const knows = params['knows']?.split(',').map(Number) ?? [];
  const drafts = typed?.over === record && params['raw'] ? typed.drafts : undefined;
  const { data: tooltip, failure } = useQuery('spells.tooltip', { address, level, knows, drafts });
  if (failure) return <p className="record-section muted">{failure.message}</p>;
  if (!tooltip) return undefined;

  const link = { table: 'Spell', address };
  const isHere = (to: RowLink): boolean =>
    to.table === 'Spell' && JSON.stringify(to.address) === JSON.stringify(addressIn(params));
  const hrefOf = (place: CellPlace): string => cellHref(place, isHere(place.link) ? params : {});
  const setKnown = (id: number, isKnown: boolean): void =>
    setParams({ knows: [...knows.filter((other) => other !== id), ...(isKnown ? [id] : [])].join(',') });

  return (
    <>
      <div className="record-section">
        <section aria-label="Tooltip">
          <TooltipCard tooltip={tooltip} hrefOf={hrefOf} />
        </section>
        <div className="spell-tools small">
          <label className="labelled">
            Level
            <input
              type="number"
              className="input"
              min={1}
              max={MAX_LEVEL}
              placeholder={String(tooltip.ownLevel || '')}
              value={level ?? ''}
              onChange={({ target }) => setParams({ level: target.value })}
            />
          </label>
          {level === undefined && <span className="dim">the spell’s own</span>}
          <span className="spacer" />
          <button
            type="button"
            className="link-button"
            aria-expanded={params['raw'] !== undefined}
            onClick={() => setParams({ raw: params['raw'] ? undefined : '1' })}
          >
            Raw text
          </button>
        </div>
        {tooltip.conditions.map(({ id, label }) => (
          <div key={id} className="small">
            <Checkbox checked={knows.includes(id)} onChange={(checked) => setKnown(id, checked)}>
              With {label}
            </Checkbox>
          </div>
        ))}
        {params['raw'] && (
          <RawText record={record} link={link} onDraft={(next) => setTyped({ over: record, drafts: next })} />
        )}
        <LackingTables tables={tooltip.lacking} purpose="to fill in the rest" />
        <EffectCards record={record} effects={tooltip.effects} hrefOf={hrefOf} />
      </div>
      <Relations key={record.handle} link={link} />
    </>
  );
}
