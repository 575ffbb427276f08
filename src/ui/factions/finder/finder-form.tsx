import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type {
  Audience,
  Criteria,
  FinderResult,
  Flag,
  Overview,
  Wanted,
  Wish,
} from '../../../worker/contract';
import { IconButton } from '../../controls/icon-button';
import { Select } from '../../controls/inputs';
import { integerParam, type RouteParams } from '../../routing/route';
import { setParams, useRoute } from '../../routing/router';
import { factionsHref, oneOf, templateText } from '../faction-links';
import { TemplatePicker } from '../parts/template-picker';

const AUDIENCES: readonly { readonly name: Audience; readonly label: string }[] = [
  { name: 'alliance', label: 'Alliance players' },
  { name: 'horde', label: 'Horde players' },
  { name: 'monsters', label: 'Monsters' },
];

const WANTED: readonly Wanted[] = ['friendly', 'neutral', 'hostile', 'not-hostile', 'not-friendly'];

/** `toward=54:hostile,734` */
function particularWishes(params: RouteParams): Wish[] {
  return (params['toward']?.split(',') ?? []).map((term) => {
    const [toward = '', wanted] = term.split(':');
    return { toward, wanted: oneOf(WANTED, wanted) };
  });
}

function wishesText(wishes: readonly Wish[]): string {
  return wishes.map(({ toward, wanted }) => (wanted ? `${toward}:${wanted}` : toward)).join(',');
}

function maskText(mask: number): string | undefined {
  return mask === 0 ? undefined : `0x${(mask >>> 0).toString(16)}`;
}

/** The audiences that these files have a template for. */
export function presentAudiences({ audiences }: Overview): { name: Audience; label: string; key: string }[] {
  return AUDIENCES.flatMap((audience) => {
    const key = audiences[audience.name]?.key;
    return key === undefined ? [] : { ...audience, key };
  });
}

export function criteriaIn(params: RouteParams, overview: Overview): Criteria {
  const standard = presentAudiences(overview).map(({ name, key }) => ({
    toward: key,
    wanted: oneOf(WANTED, params[name]),
  }));
  const reputation = oneOf(['yes', 'no'], params['reputation']);
  return {
    wishes: [...standard, ...particularWishes(params)],
    withFlags: integerParam(params['with']) ?? 0,
    withoutFlags: integerParam(params['without']) ?? 0,
    hasReputation: reputation && reputation === 'yes',
    like: params['like'],
  };
}

interface FinderFormProps {
  readonly overview: Overview;
  readonly criteria: Criteria;
  readonly result: FinderResult | undefined;
}

const ANY = { value: undefined, label: 'any' } as const;

function optionsOf<Value extends string>(
  values: readonly Value[],
): { value: Value | undefined; label: string }[] {
  return [ANY, ...values.map((value) => ({ value, label: value.replace('-', ' ') }))];
}

function change(patch: RouteParams): void {
  setParams(patch, 'push');
}

function FlagSelect({ flag, criteria }: { flag: Flag; criteria: Criteria }): ReactElement {
  const bit = 1 << flag.bit;
  const { withFlags, withoutFlags } = criteria;
  const masked = (mask: number, isSet: boolean): string | undefined =>
    maskText(isSet ? mask | bit : mask & ~bit);
  return (
    <Select
      label={flag.name}
      value={withFlags & bit ? 'required' : withoutFlags & bit ? 'excluded' : undefined}
      options={optionsOf(['required', 'excluded'])}
      onChange={(value) =>
        change({
          with: masked(withFlags, value === 'required'),
          without: masked(withoutFlags, value === 'excluded'),
        })
      }
    />
  );
}

function ParticularWishes({ result }: Pick<FinderFormProps, 'result'>): ReactElement {
  const wishes = particularWishes(useRoute().params);
  const others = (key: string): Wish[] => wishes.filter(({ toward }) => toward !== key);
  const store = (next: readonly Wish[]): void => change({ toward: wishesText(next) });
  const want = (key: string, wanted: Wanted | undefined): void =>
    store(wishes.map((wish) => (wish.toward === key ? { ...wish, wanted } : wish)));
  return (
    <>
      {wishes.map(({ toward, wanted }) => {
        const target = result?.targets.find(({ key }) => key === toward);
        const label = target ? templateText(target) : `Template ${toward}`;
        return (
          <div key={toward} className="finder-row">
            <IconButton icon={X} label={`Remove template ${toward}`} onClick={() => store(others(toward))} />
            <Select
              label={label}
              value={wanted}
              options={optionsOf(WANTED)}
              onChange={(value) => want(toward, value)}
            />
          </div>
        );
      })}
      <TemplatePicker
        label="Add a template"
        placeholder="Add a template: name or ID"
        onPick={({ key }) => store([...others(key), { toward: key }])}
      />
    </>
  );
}

export function FinderForm({ overview, criteria, result }: FinderFormProps): ReactElement {
  const { params } = useRoute();
  return (
    <section className="finder-form" aria-label="Wanted">
      <div className="panel-section">
        <div className="inline-group">
          <h2 className="section-title spacer">How it reacts toward</h2>
          <a className="small" href={factionsHref(['finder'])}>
            Start over
          </a>
        </div>
        {presentAudiences(overview).map(({ name, label }) => (
          <Select
            key={name}
            label={label}
            value={oneOf(WANTED, params[name])}
            options={optionsOf(WANTED)}
            onChange={(wanted) => change({ [name]: wanted })}
          />
        ))}
        <ParticularWishes result={result} />
      </div>
      <div className="panel-section">
        <Select
          label="Has reputation"
          value={oneOf(['yes', 'no'], params['reputation'])}
          options={optionsOf(['yes', 'no'])}
          onChange={(reputation) => change({ reputation })}
        />
        <p className="muted small">
          Reactions here are by rule alone. A faction with reputation treats real players by their rank
          instead.
        </p>
      </div>
      <div className="panel-section">
        <h2 className="section-title">Nearest to</h2>
        <div className="finder-row">
          <TemplatePicker
            label="Nearest to"
            placeholder="A template: name or ID"
            value={result?.like}
            onPick={({ key }) => change({ like: key })}
          />
          {criteria.like && (
            <IconButton icon={X} label="Order by ID again" onClick={() => change({ like: undefined })} />
          )}
        </div>
      </div>
      <div className="panel-section">
        <h2 className="section-title">Flags</h2>
        {overview.flags.toReversed().map((flag) => (
          <FlagSelect key={flag.bit} flag={flag} criteria={criteria} />
        ))}
        {overview.flags.length === 0 && <p className="muted small">Templates of this build have no flags.</p>}
      </div>
    </section>
  );
}
