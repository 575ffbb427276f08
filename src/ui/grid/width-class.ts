let sheet: CSSStyleSheet | undefined;
const names = new Set<string>();

/** A class that sets this width. A cell takes less time to make with it than with a style of its own. */
export function widthClass(width: number): string {
  const name = `width-${width}`;
  if (!sheet) document.adoptedStyleSheets.push((sheet = new CSSStyleSheet()));
  if (!names.has(name)) sheet.insertRule(`.${CSS.escape(name)} { width: ${width}px }`);
  names.add(name);
  return name;
}
