import { html, nothing, type TemplateResult } from 'lit';
import type { Side } from '../../../content/rules/faces.js';
import { renderMarkup } from '../../../content/view/face-markup.js';
import type { Question } from '../../../study/rules/list.js';

/** What begins on a page of its own, under a heading, and may run on to more. */
export interface Sheet {
  readonly questions: readonly Question[];
  readonly body: unknown;
  readonly key: unknown;
}

/** A picture's description isn't printed, as it is often the answer. */
export function renderSide({ text, markup, image, lang, dir }: Side): TemplateResult {
  const picture = image ? html`<img src=${image} alt="" />` : nothing;
  const words = html`<bdi dir=${dir ?? 'auto'}>${markup ? renderMarkup(markup) : text}</bdi>`;
  return html`<span class="side" lang=${lang ?? nothing}>${picture}${text && words}</span>`;
}

export const longestOf = (sides: readonly Side[]): number =>
  Math.max(0, ...sides.map(({ text = '' }) => text.length));
