/** Hand-picked factions and templates. */
export interface Picked {
  readonly factions: readonly number[];
  readonly templates: readonly number[];
}

// They are the last alternatives of the axis's filter, so the two mix, and the URL holds both.
const FACTIONS = /(?:^|\s+or\s+)Faction=(\d+(?:,\d+)*)$/i;
const TEMPLATES = /(?:^|\s+or\s+)ID=(\d+(?:,\d+)*)$/i;

export function pickedIn(filter: string): Picked {
  const idsIn = (text: string, term: RegExp): number[] => term.exec(text)?.[1]?.split(',').map(Number) ?? [];
  return {
    factions: idsIn(filter.trim().replace(TEMPLATES, ''), FACTIONS),
    templates: idsIn(filter.trim(), TEMPLATES),
  };
}

function termOf(column: string, ids: readonly number[]): string {
  return ids.length > 0 ? `${column}=${[...new Set(ids)].sort((a, b) => a - b).join(',')}` : '';
}

export function withPicked(filter: string, { factions, templates }: Picked): string {
  const rest = filter.trim().replace(TEMPLATES, '').replace(FACTIONS, '');
  return [rest, termOf('Faction', factions), termOf('ID', templates)].filter(Boolean).join(' or ');
}

/** A filter that lets this template through too. An empty one does already. */
export function including(filter: string, id: number): string {
  const picked = pickedIn(filter);
  return filter.trim() && withPicked(filter, { ...picked, templates: [...picked.templates, id] });
}
