// A link holds its list as columns, such as `prompt.text`, since like values pack better together.
import type { Item } from '../content/rules/items.js';
import { isObject } from '../engine/json.js';

type Fields = Record<string, unknown>;

export function toColumns(items: readonly Item[]): Record<string, unknown[]> {
  const columns: Record<string, unknown[]> = {};
  items.forEach(({ prompt, answer, ...rest }, row) => {
    for (const [prefix, fields] of Object.entries({
      'prompt.': prompt,
      'answer.': answer,
      '': rest,
    })) {
      for (const [name, value] of Object.entries(fields ?? {})) {
        (columns[prefix + name] ??= [])[row] = value;
      }
    }
  });
  return columns;
}

/** The rows are still to be checked. Throws if a column is no list. */
export function fromColumns(columns: unknown): Fields[] {
  if (!isObject(columns)) throw new TypeError();
  const rows: Fields[] = [];
  for (const [path, values] of Object.entries(columns)) {
    const [, side, name = ''] = /^(?:(prompt|answer)\.)?(.*)/.exec(path) ?? [];
    (values as unknown[]).forEach((value, index) => {
      const row = (rows[index] ??= Object.create(null) as Fields);
      const fields = side && value !== null ? ((row[side] ??= Object.create(null)) as Fields) : row;
      if (value !== null) fields[name] = value;
    });
  }
  return rows;
}
