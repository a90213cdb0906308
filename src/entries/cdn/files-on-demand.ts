import { STRUCTURE } from '../../content/children/reading.js';

const TAKES_FACES = 'parrot-memory,fortune-slots,fortune-wheel';

/**
 * The files that a tag is sure to ask for as soon as it is defined. The autoloader fetches them
 * beside the game, which saves a round trip; the game fetches any that this has missed.
 */
export function filesOnDemand(element: Element, isSharing: boolean): string[] {
  const faces = element.matches(TAKES_FACES)
    ? [...element.children].filter(({ slot }) => !slot)
    : [];
  // What several games have in common is built again for each game that stands alone.
  const prefix = isSharing ? '' : `${element.localName}.`;
  const needs = {
    'blackjack-extras': element.matches('blackjack-table:is([rules*=casino i],[coach],[drill])'),
    'memory-extras':
      element.matches('parrot-memory') &&
      (faces.length > 0 || element.matches('[players],[speak]')),
    [`${prefix}face-extras`]: faces.some((child) => child.matches(STRUCTURE)),
    [`${prefix}sound`]: element.matches('[sound]'),
    [`${prefix}fullscreen`]: element.matches('[fullscreen]'),
  };
  return Object.keys(needs)
    .filter((name) => needs[name])
    .map((name) => `${name}.js`);
}
