// Reads the HTML that the builder gave, also after an editor or its author has changed it.
import { popupOptions } from '../../design/popup.js';
import { withoutBlanks } from '../../engine/json.js';
import { attributeName } from '../../engine/options.js';
import { checkSetup, gameClass, isId } from '../check-setup.js';
import type { GameSetup } from '../game-setup.js';
import { COLOR_SCHEMES } from '../look.js';
import { parseData } from '../page-data.js';
import { readChildren } from './children.js';
import { ID_PREFIX, type PopupAttributes } from './html.js';

/** The form that earlier builders put around a game, where `send-to` now serves. */
export interface ResultsForm {
  readonly action: string;
  readonly asksName: boolean;
}

/** What that form made of its game. */
const FIELD_ATTRIBUTES = ['name', 'required'];

const LIST_SCRIPT = /^[\w.(]+\('#?([^']+)'\)(?:\)\.pop\(\))?\.(faces|items) =(.*?);?$/s;

/** @param game A game's element in a parsed page, where nothing runs or loads. */
export function readSetup(game: HTMLElement): GameSetup {
  const { observedAttributes } = gameClass(game.localName);
  const isInForm = readForm(game) !== undefined;
  const attributes = [...game.attributes]
    .filter(({ name }) => observedAttributes.includes(name))
    .filter(({ name }) => !(isInForm && FIELD_ATTRIBUTES.includes(name)));
  const id = game.id.startsWith(ID_PREFIX) && game.id.slice(ID_PREFIX.length);
  return checkSetup({
    ...(isId(id) && { id }),
    game: game.localName,
    lang: game.closest('[lang]')?.getAttribute('lang') || undefined,
    attributes: {
      ...Object.fromEntries(attributes.map(({ name, value }) => [name, value])),
      ...readConsent(game),
    },
    ...(scriptedList(game) ?? { items: readChildren(game) }),
    look: readLook(game),
  });
}

export function readForm(game: HTMLElement): ResultsForm | undefined {
  const form = game.closest('form');
  const action = form?.getAttribute('action');
  return action ? { action, asksName: !!form?.querySelector('input[name=name]') } : undefined;
}

export function readPopup(game: HTMLElement): PopupAttributes | undefined {
  const popup = game.closest('fl-popup');
  if (!popup) return undefined;
  const names = Object.keys(popupOptions).map(attributeName);
  const attributes = [...popup.attributes].filter(({ name }) => names.includes(name));
  return Object.fromEntries(attributes.map(({ name, value }) => [name, value]));
}

const ownFieldsOf = (game: HTMLElement): Element[] => [...game.querySelectorAll('[slot=register]')];

/** A box that must be ticked, which the author has added to the sign-up form by hand. */
const consentOf = (game: HTMLElement): Element | undefined =>
  ownFieldsOf(game).find(
    (field) =>
      field.querySelectorAll('input, select, textarea').length === 1 &&
      field.querySelector('[type=checkbox][required]'),
  );

function readConsent(game: HTMLElement): object {
  const box = consentOf(game);
  const consent = box?.textContent.replace(/\s+/g, ' ').trim();
  return withoutBlanks({
    consent,
    'privacy-url': box?.querySelector('a')?.getAttribute('href') ?? undefined,
  });
}

/** The fields that were added by hand, and that a set-up has no place for. */
export const countLostFields = (game: HTMLElement): number =>
  ownFieldsOf(game).filter((field) => field !== consentOf(game)).length;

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
