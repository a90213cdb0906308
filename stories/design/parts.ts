// Finds the parts of a live game.
import type { LitElement } from 'lit';
import type { Scene } from '../scenes/scene.js';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const files = import.meta.glob<Record<string, Scene<LitElement>>>(
  ['../scenes/*.ts', '!../scenes/scene.ts'],
  { import: 'scenes', eager: true },
);

export const scenesOf = (tag: string): Record<string, Scene<LitElement>> =>
  files[`../scenes/${tag}.ts`] ?? {};

export function sceneOf(tag: string, name: string): Scene<LitElement> {
  const scene = scenesOf(tag)[name];
  if (!scene) throw new Error(`<${tag}> has no scene named ${name}.`);
  return scene;
}

/** What `::part(name)` selects in a game, and in a game that it has opened. */
export function elementsOf(game: Element, name: string): Element[] {
  const inner = [...(game.shadowRoot?.querySelectorAll('[exportparts]') ?? [])].filter((each) =>
    each.getAttribute('exportparts')?.split(/,\s*/).includes(name),
  );
  return [game, ...inner]
    .flatMap(({ shadowRoot }) => [...(shadowRoot?.querySelectorAll(`[part~=${name}]`) ?? [])])
    .filter((each) => each.checkVisibility({ opacityProperty: true, visibilityProperty: true }));
}

const wholeOf = (element: Element): DOMRect => element.getBoundingClientRect();

/** All that can be seen of an element with no background or border is what it holds. */
export function inkOf(element: Element): DOMRect {
  const { backgroundColor, backgroundImage, borderLeftWidth } = getComputedStyle(element);
  const isClear =
    `${backgroundColor} ${backgroundImage} ${borderLeftWidth}` === 'rgba(0, 0, 0, 0) none 0px';
  const contents = new Range();
  contents.selectNodeContents(element);
  const rect = contents.getBoundingClientRect();
  return isClear && rect.width > 1 ? rect : wholeOf(element);
}

/** Where a part is on show, from the game's corner. */
export function boxesOf(game: Element, name: string, measure = wholeOf): Box[] {
  const frame = game.getBoundingClientRect();
  // Storybook's zoom scales the page.
  const scale = frame.width / game.clientWidth;
  return elementsOf(game, name)
    .map((element) => {
      const { left, top, right, bottom } = measure(element);
      const view = element.closest('.scrolls-inside')?.getBoundingClientRect() ?? frame;
      return {
        left: (Math.max(left, view.left) - frame.left) / scale,
        top: (Math.max(top, view.top) - frame.top) / scale,
        right: (Math.min(right, view.right) - frame.left) / scale,
        bottom: (Math.min(bottom, view.bottom) - frame.top) / scale,
      };
    })
    .filter(({ left, top, right, bottom }) => right - left > 1 && bottom - top > 1);
}
