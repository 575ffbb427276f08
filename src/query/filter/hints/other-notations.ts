/** Turns what comes from word processors, other keyboards, SQL and code into the filter language. */
import { bitHex, setBits } from '../../flag-bits';
import type { Table } from '../../table';
import { columnsNamed } from '../columns-named';
import { parseInteger } from '../numbers';
import { escapeRegex, printName, printText, quote } from '../syntax';

const QUOTED =
  /"(?:[^"]|"")*"|(?<![\p{L}\p{N}])'(?:[^']|'')*'(?![\p{L}\p{N}])|(?<=^|[\s(:=])\/(?:\\.|[^/\\])+\/(?=[\s),]|$)/gu;
// Characters for private use, each standing for one quoted text.
const FIRST_STAND_IN = 0xe000;
const STAND_INS = /[\ue000-\uf8ff]/g;

/** `rewrite` sees each quoted text and regular expression as one character, which `reveal` turns back. */
export function outsideQuotes(
  text: string,
  rewrite: (masked: string, reveal: (part: string) => string) => string,
): string {
  const hidden: string[] = [];
  const masked = text.replace(QUOTED, (quoted) =>
    String.fromCharCode(FIRST_STAND_IN + hidden.push(quoted) - 1),
  );
  const reveal = (part: string): string =>
    part.replace(STAND_INS, (standIn) => hidden[standIn.charCodeAt(0) - FIRST_STAND_IN] ?? standIn);
  return reveal(rewrite(masked, reveal));
}

const PLAIN_CHARACTERS: readonly (readonly [RegExp, string])[] = [
  // Zero-width spaces, direction marks and soft hyphens.
  [/\p{Cf}/gu, ''],
  [/[«‹]\s*|\s*[»›]|[“”„‟″「」『』]/g, '"'],
  [/[‘‚]([^‘’]*)[’‘](?![\p{L}\p{N}])/gu, '"$1"'],
  [/(?<=\d) ?[–—] ?(?=\d)|…/g, '..'],
  [/[‐-―−]/g, '-'],
  [/≥/g, '>='],
  [/≤/g, '<='],
  [/≠/g, '!='],
  [/、/g, ','],
  [/。/g, '.'],
  [/№/g, '#'],
  [/(?<=\b0)[х×](?=[\da-f])/gi, 'x'],
  [/&gt;/g, '>'],
  [/&lt;/g, '<'],
  [/&amp;/g, '&'],
  [/&quot;/g, '"'],
  // Chat's marks around code.
  [/^\s*(`+)([^`]+)\1\s*$/, '$2'],
];
const FULL_WIDTH = /[\uff01-\uff5e]/g;

/** With the characters of a US keyboard in place of their typographic and full-width forms. */
export function plainCharacters(filter: string): string {
  return outsideQuotes(filter, (masked) =>
    PLAIN_CHARACTERS.reduce(
      (text, [pattern, plain]) => text.replace(pattern, plain),
      masked.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC')),
    ),
  );
}

// Each `.*` multiplies the time that a long text can take.
const MAX_PATTERN_PARTS = 3;

/** A value for `:` from a pattern in which `any` stands for any text and `one` for any character. */
export function wildcardValue(pattern: string, any: string, one: string): string | undefined {
  const parts = pattern.split(any);
  const inner = parts.filter(Boolean);
  if (inner.length > MAX_PATTERN_PARTS) return undefined;
  const [start, end] = [parts[0] === '' ? '' : '^', parts.at(-1) === '' ? '' : '$'];
  if (!start && !end && inner.length <= 1 && !pattern.includes(one)) return printText(inner[0] ?? '');
  const source = inner.map((part) => part.split(one).map(escapeRegex).join('.')).join('.*');
  return `/${start}${source}${end}/`;
}

function unquoted(text: string): string {
  const [mark] = /^["']/.exec(text) ?? [];
  return mark ? text.slice(1, -1).replaceAll(mark + mark, mark) : text;
}

const NAME = String.raw`(?<![\w.#\ue000-\uf8ff])([a-z_#\ue000-\uf8ff][\w.]*)`;
const NUMBER = String.raw`(-?(?:0x[\da-f]+|\d+(?:\.\d+)?))`;
const COMPARED = String.raw`\s*(==?|!=|<>|>)\s*${NUMBER}`;

/** `Flags & 6 <> 0` asks for any of the bits, `= 0` for none and `= 6` for all. */
function bitsTerm(whole: string, name: string, mask: string, operator: string, result: string): string {
  const [bits, wanted] = [parseInteger(mask) ?? 0n, parseInteger(result)];
  const isEqual = operator.startsWith('=');
  if (bits <= 0n) return whole;
  if (wanted === 0n) return `${isEqual ? '-' : ''}${name}&${setBits(bits).map(bitHex).join(',')}`;
  return wanted === bits && operator !== '>' ? `${isEqual ? '' : '-'}${name}&${mask}` : whole;
}

type Rule = readonly [pattern: string, rewrite: string | ((...groups: string[]) => string)];

function sqlRules(table: Table, reveal: (part: string) => string): Rule[] {
  const columnOf = (name: string): ReturnType<typeof columnsNamed>[number] | undefined =>
    columnsNamed(table, unquoted(reveal(name)).split('.')[0] ?? '')[0];
  /** Ordinary sentences have `in`, `like` and `between` too, so these follow only a column's name. */
  const afterColumn = (
    pattern: string,
    rewrite: (name: string, not: string, ...groups: string[]) => string | undefined,
  ): Rule => [
    String.raw`${NAME}\s+(not\s+)?${pattern}`,
    (whole, name, not, ...groups) => (columnOf(name) && rewrite(name, not, ...groups)) ?? whole,
  ];
  const nothingIn = (name: string): string => {
    if (table.schema.source === 'server') return 'NULL';
    return columnOf(name)?.type === 'string' ? '""' : '0';
  };
  return [
    [
      String.raw`^\s*(?:(?:select|delete|update)\s.*?\s)?where\s+(?=.*(?:[=<>&(]|\s(?:like|between|is|regexp)\s))`,
      '',
    ],
    [String.raw`^\s*and\s+(?=.*[=<>&])`, ''],
    [String.raw`(?<=\S)(?:\s+order\s+by\s.*|\s+limit\s+\d[\d, ]*;?|\s*;)\s*$`, ''],
    ['`([^`]+)`', (_, name) => printName(name)],
    // A table's name or alias before a column.
    [
      String.raw`${NAME}\.(\w+)(?=\s*[=<>!&]|\s+(?:not|in|like|between|is)\b)`,
      (whole, alias, name) => (!columnOf(alias) && columnOf(name) ? name : whole),
    ],
    [
      String.raw`(?<=[\w\s])(=>|=<|===|!==|=!)`,
      (_, sign) => ({ '=>': '>=', '=<': '<=', '===': '=' })[sign] ?? '!=',
    ],
    afterColumn(
      String.raw`in\s*[([]([^()[\]]+)[)\]]`,
      (name, not, list) =>
        `${name}${not && '!'}=${list
          .trim()
          .split(/[\s,;]+/)
          .filter(Boolean)
          .join(',')}`,
    ),
    afterColumn(
      String.raw`between\s+${NUMBER}\s+and\s+${NUMBER}`,
      (name, not, from, to) => `${name}${not && '!'}=${from}..${to}`,
    ),
    afterColumn(String.raw`i?like\s*([^\s()]+)`, (name, not, value) => {
      const pattern = unquoted(reveal(value)).replaceAll('\\\\', '\\');
      if (!/[%_]/.test(pattern)) return `${name}${not && '!'}=${quote(pattern)}`;
      const meant = wildcardValue(pattern, '%', '_');
      return meant && `${not && '-'}${name}:${meant}`;
    }),
    afterColumn(
      String.raw`(?:regexp|rlike)\s*([^\s()]+)`,
      (name, not, value) => `${not && '-'}${name}:/${unquoted(reveal(value)).replaceAll('/', '\\/')}/`,
    ),
    afterColumn(String.raw`contains\s+`, (name, not) => `${not && '-'}${name}:`),
    afterColumn(
      String.raw`is\s+(not\s+)?(?:null|empty)\b`,
      (name, _, not) => `${name}${not && '!'}=${nothingIn(name)}`,
    ),
    [String.raw`\(${NAME}\s*&\s*${NUMBER}\)${COMPARED}`, bitsTerm],
    [String.raw`${NAME}\s*&\s*${NUMBER}${COMPARED}`, bitsTerm],
    [String.raw`(?<![^\s(])${NUMBER}\s*<(=?)\s*${NAME}\s*(<=?)\s*${NUMBER}`, '($3>$2$1 $3$4$5)'],
    [String.raw`${NAME}\s*(!?=)\s*[([{]([^()[\]{}]+)[)\]}]`, '$1$2$3'],
    [String.raw`(?<![^\s(])(?:not\b\s*|!)(?=\(|[\w.#\ue000-\uf8ff]+\s*(?:[=<>:&]|!=))`, '-'],
    [String.raw`(?<=[^\s&])&&(?=\S)`, ' '],
    [String.raw`(?<=[^\s|])\|\|(?=\S)`, ' or '],
  ];
}

/** With SQL's and programming languages' ways of asking in this language's own. */
export function fromSql(table: Table, filter: string): string {
  const unescaped = filter.replace(/(?<=\w)\\'(?=\w)/g, "''");
  return outsideQuotes(unescaped, (masked, reveal) =>
    sqlRules(table, reveal).reduce((text, [source, rewrite]) => {
      const pattern = new RegExp(source, 'gis');
      if (typeof rewrite === 'string') return text.replace(pattern, rewrite);
      return text.replace(pattern, (...groups: (string | undefined)[]) =>
        rewrite(...groups.map((group) => group ?? '')),
      );
    }, masked),
  );
}

const US_KEYS = 'qwertyuiop[]asdfghjkl;\'zxcvbnm,.`QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>~';
const RUSSIAN_KEYS = 'йцукенгшщзхъфывапролджэячсмитьбюёЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ';

/** What the same keys give with the other of the US and the Russian layout switched on. */
export function inOtherLayout(text: string): string {
  const [from, to] = /[а-яё]/i.test(text) ? [`${RUSSIAN_KEYS}?`, `${US_KEYS}&`] : [US_KEYS, RUSSIAN_KEYS];
  return Array.from(text, (key) => to[from.indexOf(key)] ?? key).join('');
}
