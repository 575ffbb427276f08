export interface SortTerm {
  readonly column: string;
  readonly descending: boolean;
  readonly byName: boolean;
}

const BY_NAME = ':name';

/** `Faction:name,-ID` sorts by Faction's name, then by ID downward. */
export function parseSort(text: string | undefined): SortTerm[] {
  return (text ?? '')
    .split(',')
    .map((term) => term.trim())
    .filter(Boolean)
    .map((term) => {
      const descending = term.startsWith('-');
      const byName = term.toLowerCase().endsWith(BY_NAME);
      return {
        column: term.slice(descending ? 1 : 0, byName ? -BY_NAME.length : undefined),
        descending,
        byName,
      };
    });
}

export function printSort(terms: readonly SortTerm[]): string {
  return terms
    .map(({ column, descending, byName }) => `${descending ? '-' : ''}${column}${byName ? BY_NAME : ''}`)
    .join(',');
}
