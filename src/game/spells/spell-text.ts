import { applyEscapeCodes, lastNumber, pluralForm, type TextRun } from '../../common/escape-codes';
import { solve, type Player } from './formula';
import type { CellPlace, Row } from './rows';
import { printDuration, printRange, readToken, type Quantity } from './tokens';

export interface TextPart extends TextRun {
  /** Undefined for plain text. A `player` part names what depends on the player. */
  readonly kind?: 'value' | 'player' | 'unresolved';
  /** The token or formula that it replaces. */
  readonly written?: string;
  readonly source?: CellPlace;
}

// The longest stock text has about a tenth of this. Variables that name each other could grow without end.
const MAX_LENGTH = 8192;
const MAX_DEPTH = 12;

/** Where the bracket at `start` closes; -1 if it never does. */
function closerOf(text: string, start: number, [open, close]: string): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (text[at] === open) depth++;
    else if (text[at] === close && --depth === 0) return at;
  }
  return -1;
}

function fillVariables(text: string, variables: ReadonlyMap<string, string>): string {
  let room = MAX_LENGTH - text.length;
  return text.replaceAll(/\$<(\w+)>/g, (written, name: string) => {
    const body = variables.get(name.toLowerCase()) ?? written;
    room -= body.length;
    return room < 0 ? written : body;
  });
}

/** Lines of `$name=template`, each of which may use those before it. */
function variablesOf(spell: Row): Map<string, string> {
  const lines = spell.follow('DescriptionVariablesID', 'SpellDescriptionVariables')?.text('Variables') ?? '';
  const variables = new Map<string, string>();
  for (const [, name = '', written = ''] of lines.matchAll(/^\$(\w+)=(.*)$/gm)) {
    const body = written.trim();
    const isBareFormula = /^[$(\d]/.test(body) && !/^\$(?:[?{]|\w+$|<\w+>$)/.test(body);
    variables.set(name.toLowerCase(), fillVariables(isBareFormula ? `\${${body}}` : body, variables));
  }
  return variables;
}

/** Reads `?test[A]?test[B][C]` from its first question mark. */
function readCondition(
  text: string,
  start: number,
  player: Player,
): { chosen: string; end: number } | undefined {
  let chosen: string | undefined;
  let at = start;
  const head = /\?([^[\]?]+)\[|[\s$]*\[/y;
  for (;;) {
    head.lastIndex = at;
    const match = head.exec(text);
    if (!match) return at === start ? undefined : { chosen: chosen ?? '', end: at };
    const [, test] = match;
    const close = closerOf(text, head.lastIndex - 1, '[]');
    const answer = test === undefined ? { value: 1 } : solve(test, player);
    if (close < 0 || !answer) return undefined;
    if (answer.value) chosen ??= text.slice(head.lastIndex, close);
    at = close + 1;
    if (test === undefined) return { chosen: chosen ?? '', end: at };
  }
}

function chooseBranches(text: string, player: Player, depth = 0): string {
  let result = '';
  let end = 0;
  for (const { index } of depth < MAX_DEPTH ? text.matchAll(/\$\?/g) : []) {
    const condition = index < end ? undefined : readCondition(text, index + 1, player);
    if (!condition) continue;
    result += text.slice(end, index) + chooseBranches(condition.chosen, player, depth + 1);
    end = condition.end;
  }
  return result + text.slice(end);
}

export function quantityPart({ low, high, isDuration, source }: Quantity): TextPart {
  return { kind: 'value', text: isDuration ? printDuration(low) : printRange(low, high), source };
}

/** A part, and how many characters of the template it takes. */
type Read = readonly [length: number, part?: TextPart];

function readFormula(rest: string, player: Player): Read {
  const close = closerOf(rest, 1, '{}');
  if (close < 0) return [2];
  const decimals = /^\.(\d)/.exec(rest.slice(close + 1))?.[1];
  const length = close + (decimals ? 3 : 1);
  const formula = solve(rest.slice(2, close), player);
  if (!formula) return [length];
  const { value, text, source } = formula;
  if (value === undefined) return [length, { kind: 'player', text: `[${text}]`, source }];
  return [length, { kind: 'value', text: Math.abs(value).toFixed(Number(decimals ?? 0)), source }];
}

/** `rest` starts with a `$`. */
function readPart(rest: string, player: Player, before: readonly TextPart[]): Read {
  if (rest[1] === '{') return readFormula(rest, player);
  const [choice, letter, list = ''] = /^\$([gl])([^$;:]*:[^$;]*);/i.exec(rest) ?? [];
  if (choice) {
    const forms = list.split(':').map((form) => form.trim());
    return letter?.toLowerCase() === 'l'
      ? [choice.length, { text: pluralForm(forms, lastNumber(before)) }]
      : [choice.length, { kind: 'player', text: forms.slice(0, 2).join('/') }];
  }
  const token = readToken(rest, 0, player);
  if (!token) return [/^\$(?:<\w+>|\??\w*)/.exec(rest)?.[0].length ?? 1];
  if (token.player) return [token.end, { kind: 'player', text: `[${token.player}]` }];
  return [token.end, token.quantity && quantityPart(token.quantity)];
}

/** A description as the game prints it. What cannot be resolved stays as it is written. */
export function fillText(template: string, player: Player): TextPart[] {
  if (template.length > MAX_LENGTH) return [{ kind: 'unresolved', text: template }];
  const expanded = template.includes('$<') ? fillVariables(template, variablesOf(player.spell)) : template;
  const text = chooseBranches(expanded, player);
  const parts: TextPart[] = [];
  let end = 0;
  for (const { index } of text.matchAll(/\$/g)) {
    if (index < end) continue;
    parts.push({ text: text.slice(end, index) });
    const [length, part] = readPart(text.slice(index), player, parts);
    end = index + length;
    const written = text.slice(index, end);
    parts.push({ ...(part ?? { kind: 'unresolved', text: written }), written });
  }
  return applyEscapeCodes([...parts, { text: text.slice(end) }]);
}
