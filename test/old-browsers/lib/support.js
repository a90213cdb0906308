// What MDN's compatibility data says of the oldest browsers that get the whole game.
import { createRequire } from 'node:module';

export const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data');

const FLOOR = { safari: 16.4, safari_ios: 16.4, chrome: 111, chrome_android: 111, firefox: 115 };

const versionOf = (text) => parseFloat(`${text}`.replace('≤', ''));

/** The browsers of the floor that lack a feature, as it is spelt: with this prefix, or with none. */
export function lacking(feature, prefix) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = (browser) =>
    [support[browser] ?? []]
      .flat()
      .some(
        (entry) =>
          versionOf(entry.version_added) <= FLOOR[browser] &&
          !(versionOf(entry.version_removed) <= FLOOR[browser]) &&
          !entry.flags &&
          !entry.alternative_name &&
          (!entry.prefix || entry.prefix === prefix),
      );
  return Object.keys(FLOOR).filter((browser) => !has(browser));
}
