export type Operator = '=' | '+=' | '-=' | '*=' | '/=' | '|=' | '&=~';

function quoted(text: string, plain: RegExp): string {
  return plain.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}

/** One assignment as the worker reads it, such as `Name="Old Keep"`. */
export function assignment(column: string, operator: Operator, value: string): string {
  return quoted(column, /^[\p{L}\p{N}_]+$/u) + operator + quoted(value, /^-?[\p{L}\p{N}_.]+$/u);
}
