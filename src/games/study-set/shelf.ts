import { html, nothing, type TemplateResult } from 'lit';
import type { GameProgress } from './rules.js';

/** One game, as it stands on the shelf. */
export interface Box {
  readonly tag: string;
  readonly title: string;
  readonly picture: unknown;
  readonly progress: GameProgress | undefined;
  /** What is done, or what the game is for. */
  readonly caption: string;
  /** Set on the game to play next. */
  readonly flag: string | undefined;
  readonly hasFocus: boolean;
  readonly isBusy: boolean;
  readonly isShut: boolean;
  readonly onPress: () => void;
}

const TICK = html`<svg class="tick" viewBox="0 0 24 24" aria-hidden="true">
  <circle cx="12" cy="12" r="11" />
  <path d="m7 12.5 3.5 3.5L17 9" />
</svg>`;

export const renderBox = (box: Box): TemplateResult => html`
  <li>
    <button
      type="button"
      class="box"
      part="game ${box.flag ? 'game-next' : ''} ${box.progress?.finished ? 'game-done' : ''}"
      data-game=${box.tag}
      ?data-autofocus=${box.hasFocus}
      aria-busy=${box.isBusy}
      aria-disabled=${box.isShut || nothing}
      @click=${box.onPress}
    >
      <span class="cover">${box.picture}${box.progress?.finished ? TICK : nothing}</span>
      <b>${box.title}</b>
      <span class="about">${box.caption}</span>
      ${box.flag ? html`<span class="flag">${box.flag}</span>` : nothing}
    </button>
  </li>
`;

/** A bar that the known items fill, and the almost known ones carry on more faintly. */
export const renderKnown = (right: number, almost: number, total: number): TemplateResult => html`
  <div class="known" part="progress">
    <i .style=${`flex-grow:${right}`}></i><i .style=${`flex-grow:${almost}`}></i
    ><span .style=${`flex-grow:${total - right - almost}`}></span>
  </div>
`;
