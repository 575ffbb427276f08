// What each spreadsheet needs in pasted HTML to take a cell as it is:
//   Excel        the style `mso-number-format:"\@"` for text, `x:num` for a number
//   LibreOffice  `sdnum` with the format `@` for text, `sdval` for a number
//   Sheets       `data-sheets-value`, which it reads only under its own marker element

const TEXT_STYLE = `style='mso-number-format:"\\@";white-space:pre-wrap' sdnum="1033;0;@"`;
/** Without the style, Excel starts a new row at each line break. */
const LINE_BREAK = '<br style="mso-data-placement:same-cell">';
const SHEETS_TEXT_TYPE = 2;

export const HTML_START =
  '<html xmlns:x="urn:schemas-microsoft-com:office:excel"><head><meta charset="utf-8"></head>' +
  '<body><google-sheets-html-origin><table>';
export const HTML_END = '</table></google-sheets-html-origin></body></html>';

function escaped(text: string): string {
  return text.replace(/[&<>"\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** HTML folds spaces together. Excel keeps those in this span, and LibreOffice those given by number. */
function keptSpaces(spaces: string): string {
  return `<span style="mso-spacerun:yes">${'&#32;'.repeat(spaces.length)}</span>`;
}

export function textCell(text: string): string {
  if (text === '') return '<td></td>';
  const sheetsValue = escaped(JSON.stringify({ 1: SHEETS_TEXT_TYPE, 2: text }));
  const content = escaped(text)
    .replace(/ {2,}|^ | $/gm, keptSpaces)
    .replace(/\r\n?|\n/g, LINE_BREAK);
  return `<td ${TEXT_STYLE} data-sheets-value="${sheetsValue}">${content}</td>`;
}

export function integerCell(digits: string): string {
  return `<td>${digits}</td>`;
}

/** Where the decimal mark is a comma, a bare 1.5 would paste as the first of May. */
export function floatCell(digits: string): string {
  if (!Number.isFinite(Number(digits))) return textCell(digits);
  if (!digits.includes('.')) return integerCell(digits);
  const sheetsValue = `{"1":3,"3":${digits}}`;
  return `<td x:num="${digits}" sdval="${digits}" sdnum="1033;" data-sheets-value='${sheetsValue}'>${digits}</td>`;
}
