export function ready(): boolean {
  return false;
}
