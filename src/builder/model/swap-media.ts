import { isObject } from '../../engine/json.js';

/** A copy of some data, with something else in place of each picture and sound. */
export function swapMedia<Data>(data: Data, swap: (source: string) => unknown): Data {
  if (Array.isArray(data)) return data.map((each) => swapMedia(each, swap)) as Data;
  if (!isObject(data)) return data;
  const fields = Object.entries(data).map(([name, value]) => {
    const isMedia = (name === 'image' || name === 'audio') && value !== undefined;
    return [name, isMedia ? swap(value as string) : swapMedia(value, swap)];
  });
  return Object.fromEntries(fields);
}
