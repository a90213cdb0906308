import type { ArgTypes, StoryObj } from '@storybook/web-components-vite';
import { html, type LitElement } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { action } from 'storybook/actions';
import type { Scene } from '../scenes/scene.js';
import { apiOf, type Entry } from './manifest.js';
import type { Sample } from './page-code.js';

export type Attributes = Record<string, string | number | boolean | undefined>;

function controlFor({ type }: Entry): ArgTypes[string] {
  const text = type?.text ?? '';
  if (text === 'boolean') return { control: 'boolean' };
  if (/^number( \| null)?$/.test(text)) return { control: 'number' };
  const options = /^('[^']+'( \| )?)+$/.test(text) && text.replaceAll("'", '').split(' | ');
  return options ? { control: 'inline-radio', options } : { control: 'text' };
}

/** A control for each of an element's attributes. */
export function controlsOf(tag: string): ArgTypes {
  const controls = apiOf(tag).attributes.map((entry) => [
    entry.name,
    {
      ...controlFor(entry),
      description: entry.description,
      table: { defaultValue: { summary: entry.default } },
    },
  ]);
  return Object.fromEntries(controls) as ArgTypes;
}

/** The scene's element, not yet upgraded, with the controls' attributes. */
function parse(markup: string, attributes: Attributes = {}): Element {
  const template = document.createElement('template');
  template.innerHTML = markup;
  const element = template.content.firstElementChild as Element;
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === '') element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : `${value === false ? 'off' : value}`);
  }
  return element;
}

function argsOf(element: Element): Attributes {
  const set = apiOf(element.localName).attributes.filter(({ name }) => element.hasAttribute(name));
  const args = set.map((entry) => {
    const value = element.getAttribute(entry.name);
    const { control } = controlFor(entry);
    if (control === 'boolean') return [entry.name, value !== 'off'];
    return [entry.name, control === 'number' ? Number(value) : value || 'on'];
  });
  return Object.fromEntries(args) as Attributes;
}

/** The scene's element, which goes on to its phase once it is in the page. */
export function stage<Game extends LitElement>(scene: Scene<Game>, attributes?: Attributes): Game {
  const element = document.importNode(parse(scene.html, attributes), true) as Game;
  Object.assign(element, scene.properties);
  void element.updateComplete.then(() => scene.act?.(element));
  return element;
}

/** A scene as a story, with its HTML to copy and its events in the actions panel. */
export function story<Game extends LitElement>(scene: Scene<Game>): StoryObj<Attributes> {
  const sample = (args: Attributes): Sample => ({
    html: parse(scene.html, args).outerHTML.replaceAll('=""', ''),
    properties: scene.properties,
    isPlayed: scene.act !== undefined,
  });
  return {
    args: argsOf(parse(scene.html)),
    parameters: { sample, docs: { description: { story: scene.about } } },
    render(args) {
      const element = stage(scene, args);
      for (const { name } of apiOf(element.localName).events) {
        element.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));
      }
      return element;
    },
  };
}

/** Fixed markup as a story. */
export const htmlStory = (markup: string): StoryObj => ({
  render: () => html`${unsafeHTML(markup)}`,
  parameters: { sample: (): Sample => ({ html: markup }) },
});
