const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@])/;

/** An apostrophe in front keeps a spreadsheet from running the text as a formula. */
export function withGuard(text: string): string {
  return FORMULA_START.test(text) ? `'${text}` : text;
}

/** Takes away the apostrophe of `withGuard`, which a spreadsheet keeps as part of the text. */
export function unguarded(text: string): string {
  return text.startsWith("'") && FORMULA_START.test(text.slice(1)) ? text.slice(1) : text;
}
