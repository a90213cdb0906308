/**
 * Whether one list is the other, edited, and not a new one: half of it has stayed.
 * @param measure Picks the length to take half of. By the shorter, any cut or addition is an edit.
 */
export function keepsHalf<Entry>(
  one: readonly Entry[] | null,
  other: readonly Entry[] | null,
  keyOf: (entry: Entry) => string,
  measure = Math.min,
): boolean {
  if (!one || !other) return false;
  const known = new Set(one.map(keyOf));
  const kept = other.filter((entry) => known.has(keyOf(entry))).length;
  return kept > 0 && 2 * kept >= measure(one.length, other.length);
}
