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
export const renderSide = ({
  text,
  markup,
  image,
  lang,
  dir = 'auto' as const,
}: Omit<Side, 'dir'> & { dir?: string }): TemplateResult =>
  html`<span class="side" lang=${lang ?? nothing}
    >${image ? html`<img src=${image} alt="" />` : nothing}${text ? html`<bdi dir=${dir}>${markup ? renderMarkup(markup) : text}</bdi>` : nothing}</span
  >`;

export const longestOf = (sides: readonly Side[]): number =>
  Math.max(0, ...sides.map(({ text = '' }) => text.length));
