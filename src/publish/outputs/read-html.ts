// Reads the HTML that the builder gave, also after an editor or its author has changed it.
import { checkSetup, gameClass, isId } from '../check-setup.js';
import type { GameSetup } from '../game-setup.js';
import { COLOR_SCHEMES } from '../look.js';
import { parseData } from '../page-data.js';
import { readChildren } from './children.js';
import { FIELD_ATTRIBUTES, ID_PREFIX, type ResultsForm } from './html.js';

const LIST_SCRIPT = /^document\.getElementById\('([^']+)'\)\.(faces|items) =(.*?);?$/s;

/** @param game A game's element in a parsed page, where nothing runs or loads. */
export function readSetup(game: HTMLElement): GameSetup {
  const { observedAttributes } = gameClass(game.localName);
  const isInForm = readForm(game) !== undefined;
  const attributes = [...game.attributes]
    .filter(({ name }) => observedAttributes.includes(name))
    .filter(({ name }) => !(isInForm && name in FIELD_ATTRIBUTES));
  const id = game.id.startsWith(ID_PREFIX) && game.id.slice(ID_PREFIX.length);
  return checkSetup({
    ...(isId(id) && { id }),
    game: game.localName,
    lang: game.closest('[lang]')?.getAttribute('lang') || undefined,
    attributes: Object.fromEntries(attributes.map(({ name, value }) => [name, value])),
    ...(scriptedList(game) ?? { items: readChildren(game) }),
    look: readLook(game),
  });
}

export function readForm(game: HTMLElement): ResultsForm | undefined {
  const form = game.closest('form');
  const action = form?.getAttribute('action');
  if (!form || !action) return undefined;
  const words = (selector: string): string | undefined =>
    form.querySelector(selector)?.textContent.trim();
  const nameLabel = words('label');
  return { action, submitLabel: words('button') ?? '', ...(nameLabel && { nameLabel }) };
}

/** The list that a script gives the game, read as JSON and never run. */
function scriptedList(game: HTMLElement): object | undefined {
  for (const { text } of game.ownerDocument.scripts) {
    const [, id, name = '', json = ''] = LIST_SCRIPT.exec(text.trim()) ?? [];
    if (id === game.id) return { [name]: parseData(json) };
  }
  return undefined;
}

function readLook(game: HTMLElement): object {
  const property = (name: string): string => game.style.getPropertyValue(name).trim();
  const scheme = Object.entries(COLOR_SCHEMES).find(
    ([, value]) => value === property('color-scheme'),
  );
  const radius = property('--fl-radius');
  const logo = game.querySelector(':scope > img[slot=logo]');
  return {
    theme: game.dataset.flTheme,
    scheme: scheme?.[0],
    surface: property('--fl-surface'),
    text: property('--fl-text'),
    accent: property('--fl-accent'),
    radius: radius && Number(radius.replace(/em$/, '')),
    logo: logo && { image: logo.getAttribute('src') ?? '', alt: logo.getAttribute('alt') ?? '' },
  };
}
