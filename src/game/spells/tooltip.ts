import type { Player } from './formula';
import type { Row } from './rows';
import { fillText, quantityPart, type TextPart } from './spell-text';
import { amountOf, durationOf, printDuration, printNumber } from './tokens';

export interface TooltipOptions {
  /** Undefined for the spell's own. */
  readonly level?: number;
  /** The spells and auras that the player is taken to have. */
  readonly knows?: readonly number[];
  /** Text that is being typed, by the name of its column. */
  readonly drafts?: Readonly<Record<string, string>>;
}

type Line = readonly TextPart[];

export interface Tooltip {
  readonly name: string;
  readonly rank: string;
  /** The path of its icon; empty when unknown. */
  readonly icon: string;
  readonly ownLevel: number;
  readonly cost: Line;
  readonly range: Line;
  readonly castTime: Line;
  readonly cooldown: Line;
  readonly description: Line;
  readonly aura: Line;
  /** The spells that its text asks whether the player has. */
  readonly conditions: readonly { readonly id: number; readonly label: string }[];
  /** The effects that are in use, in words. */
  readonly effects: readonly { readonly slot: number; readonly title: string; readonly words: Line }[];
}

const PASSIVE = 0x40;
const NEXT_SWING = 0x404;
const CHANNELED = 0x44;
const MELEE_RANGE = 0x1;
// Rage and runic power.
const POWERS_IN_TENTHS = [1, 6];
const RUNES = ['Blood', 'Unholy', 'Frost'];

function valueOf(text: string, row: Row, field: string, element = 0): TextPart {
  return { kind: 'value', text, source: row.place(field, element) };
}

function joined(parts: readonly (TextPart | false | undefined)[], separator: string): Line {
  return parts.flatMap((part) => (part ? [{ text: separator }, part] : [])).slice(1);
}

function costOf(spell: Row, level: number | undefined): Line {
  const power = spell.name('PowerType') || 'power';
  const unit = POWERS_IN_TENTHS.includes(spell.number('PowerType')) ? 10 : 1;
  const levels = level === undefined ? 0 : Math.max(0, level - spell.number('SpellLevel'));
  const flat = (spell.number('ManaCost') + levels * spell.number('ManaCostPerLevel')) / unit;
  const share = spell.number('ManaCostPct');
  const upkeep = spell.number('ManaPerSecond') / unit;
  const runes = spell.follow('RuneCostID', 'SpellRuneCost');
  return joined(
    [
      ...RUNES.map(
        (rune) => runes && runes.number(rune) > 0 && valueOf(`${runes.number(rune)} ${rune}`, runes, rune),
      ),
      flat > 0 && valueOf(`${flat} ${power}`, spell, 'ManaCost'),
      share > 0 && valueOf(`${share}% of base ${power.toLowerCase()}`, spell, 'ManaCostPct'),
      upkeep > 0 && valueOf(`${upkeep} ${power} per sec`, spell, 'ManaPerSecond'),
    ],
    ', ',
  );
}

function rangeOf(spell: Row): Line {
  const range = spell.follow('RangeIndex', 'SpellRange');
  if (!range?.number('RangeMax') || spell.number('Attributes') & PASSIVE) return [];
  const ends = [range.number('RangeMin'), range.number('RangeMax')].filter(Boolean).map(printNumber);
  const text = range.number('Flags') & MELEE_RANGE ? 'Melee range' : `${ends.join('–')} yd range`;
  return [valueOf(text, range, 'RangeMax')];
}

function castTimeOf(spell: Row): Line {
  if (spell.number('Attributes') & PASSIVE) return [valueOf('Passive', spell, 'Attributes')];
  if (spell.number('Attributes') & NEXT_SWING) return [valueOf('Next melee', spell, 'Attributes')];
  const time = spell.follow('CastingTimeIndex', 'SpellCastTimes');
  const seconds = (time?.number('Base') ?? 0) / 1000;
  if (time && seconds > 0) return [valueOf(`${printDuration(seconds)} cast`, time, 'Base')];
  if (spell.number('AttributesEx') & CHANNELED) return [valueOf('Channeled', spell, 'AttributesEx')];
  return time ? [valueOf('Instant', time, 'Base')] : [];
}

function cooldownOf(spell: Row): Line {
  const isShared = spell.number('CategoryRecoveryTime') > spell.number('RecoveryTime');
  const field = isShared ? 'CategoryRecoveryTime' : 'RecoveryTime';
  const seconds = spell.number(field) / 1000;
  return seconds > 0 ? [valueOf(`${printDuration(seconds)} cooldown`, spell, field)] : [];
}

/** As in `Amount 14 to 22, every 2 sec, for 4 sec, on Enemy`. Unlike the game's text, it keeps the sign. */
function effectWords(spell: Row, slot: number, level: number | undefined): Line {
  const { low = 0, high = 0 } = amountOf(spell, slot, level) ?? {};
  const period = spell.number('EffectAuraPeriod', slot) / 1000;
  const isAura = spell.number('EffectAura', slot) !== 0;
  const duration = isAura ? durationOf(spell) : undefined;
  const radius = spell.follow('EffectRadiusIndex', 'SpellRadius', slot);
  const chain = spell.number('EffectChainTargets', slot);
  const phrase = (lead: string, field: string, text = spell.name(field, slot)): TextPart | false =>
    text !== '' && text !== 'None' && valueOf(`${lead}${text}`, spell, field, slot);
  return joined(
    [
      phrase('', 'EffectMiscValue'),
      (low !== 0 || high !== 0) &&
        phrase('amount ', 'EffectBasePoints', [...new Set([low, high])].join(' to ')),
      phrase('with ', 'EffectTriggerSpell'),
      isAura && period > 0 && phrase('every ', 'EffectAuraPeriod', printDuration(period)),
      duration &&
        duration.low > 0 && { ...quantityPart(duration), text: `for ${printDuration(duration.low)}` },
      phrase('on ', 'ImplicitTargetA'),
      phrase('and ', 'ImplicitTargetB'),
      radius && valueOf(`within ${radius.number('Radius')} yd`, radius, 'Radius'),
      chain > 1 && phrase('up to ', 'EffectChainTargets', `${chain} targets`),
    ],
    ', ',
  );
}

function effectTitle(spell: Row, slot: number): string {
  const effect = spell.name('Effect', slot) || `Effect ${spell.number('Effect', slot)}`;
  const aura = spell.number('EffectAura', slot);
  return aura === 0 ? effect : `${effect}: ${spell.name('EffectAura', slot) || aura}`;
}

export function iconOf(row: Row): string {
  // Without the table there is a stand-in, so it does not count as lacking.
  if (!row.tables.links.table('SpellIcon')) return '';
  return row.follow('SpellIconID', 'SpellIcon')?.text('TextureFilename') ?? '';
}

export function tooltipOf(spell: Row, { level, knows = [], drafts = {} }: TooltipOptions = {}): Tooltip {
  const asked = new Set<number>();
  const player: Player = { spell, level, has: (id) => asked.add(id) && knows.includes(id) };
  const filled = (field: string): Line => fillText(drafts[field] ?? spell.text(field), player);
  return {
    name: spell.text('Name_lang'),
    rank: spell.text('NameSubtext_lang'),
    icon: iconOf(spell),
    ownLevel: spell.number('SpellLevel'),
    cost: costOf(spell, level),
    range: rangeOf(spell),
    castTime: castTimeOf(spell),
    cooldown: cooldownOf(spell),
    description: filled('Description_lang'),
    aura: filled('AuraDescription_lang'),
    conditions: [...asked].map((id) => ({
      id,
      label: spell.tables.row('Spell', id)?.label || `Spell ${id}`,
    })),
    effects: spell
      .numbers('Effect')
      .flatMap((effect, slot) =>
        effect === 0 ? [] : { slot, title: effectTitle(spell, slot), words: effectWords(spell, slot, level) },
      ),
  };
}
