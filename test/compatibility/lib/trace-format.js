// A stored trace is a line for each thing that happened, with only the fields of `state` (and of
// any other members read) that differ from the line before. An event's `detail.state` likewise has
// only what differs from the element's `state` at that moment.
import { isDeepStrictEqual } from 'node:util';

const ABSENT = '(absent)';

const isEmpty = (object) => Object.keys(object).length === 0;

function changes(before, after) {
  const names = Object.keys({ ...before, ...after });
  return Object.fromEntries(
    names
      .filter((name) => !isDeepStrictEqual(before[name], after[name]))
      .map((name) => [name, name in after ? after[name] : ABSENT]),
  );
}

/** Turns a `Tracer`'s entries into the lines that are stored. */
export function toLines(entries) {
  const last = { state: {}, members: {} };
  const lines = entries.map(({ state, members, ...line }) => {
    if (line.detail?.state)
      line.detail = { ...line.detail, state: changes(state, line.detail.state) };
    for (const [key, now] of state ? Object.entries({ state, members }) : []) {
      const changed = changes(last[key], now);
      if (!isEmpty(changed)) line[key] = changed;
      last[key] = now;
    }
    return line;
  });
  return lines.filter((line) => Object.keys(line).length > 1);
}

/** Copies JSON, keeping the fields whose path, such as `.state.hands.total`, passes a test. */
function filterFields(value, keeps, path = '') {
  if (Array.isArray(value)) return value.map((item) => filterFields(item, keeps, path));
  if (value === null || typeof value !== 'object' || path === '.exactly') return value;
  const fields = Object.entries(value).flatMap(([name, field]) => {
    const inner = `${path}.${name}`.replace('.detail.state.', '.state.');
    return !path || keeps(inner) ? [[name, filterFields(field, keeps, inner)]] : [];
  });
  return Object.fromEntries(fields);
}

/** Drops from a later version's entries the fields that the stored lines never had. */
export function withoutAdditions(entries, storedLines) {
  const known = new Set();
  filterFields(storedLines, (path) => known.add(path));
  return filterFields(entries, (path) => known.has(path));
}
