// A hand-picked set is the last alternative of the axis's filter, so the two mix, and the URL holds both.
const PICKED = /(?:^|\s+or\s+)ID=(\d+(?:,\d+)*)$/i;

export function pickedIn(filter: string): number[] {
  return PICKED.exec(filter.trim())?.[1]?.split(',').map(Number) ?? [];
}

export function withPicked(filter: string, ids: readonly number[]): string {
  const list = [...new Set(ids)].sort((a, b) => a - b).join(',');
  return [filter.trim().replace(PICKED, ''), list && `ID=${list}`].filter(Boolean).join(' or ');
}
