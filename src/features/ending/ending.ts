import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import { readingTime } from '../../language/reading-time.js';
import { texts as en } from '../../locales/en/shared.ending.js';
import { texts as ptBR } from '../../locales/pt-BR/shared.ending.js';
import type { FeatureHost } from '../feature.js';
import { formatMinutes } from './formats.js';
import { Sharing } from './sharing.js';
import { renderSheet, type SheetContent } from './sheet.js';

export { styles } from './ending.styles.js';

/** How long the last round's own result stays in view. */
const PAUSE_MS = 1600;
const MINUTE_MS = 60_000;

export interface DrawnEnding {
  /** What takes the place of the controls. */
  readonly content: TemplateResult;
  readonly coversStage: boolean;
}

export const texts = { en, 'pt-BR': ptBR };

export const create = (host: FeatureHost): Ending => new Ending(host);

/** By the calendar, as a day with a change of clocks hasn't 24 hours. */
function timeToMidnight(): number {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** A finished game's results, which the player can share, or put away to look at the game again. */
export class Ending {
  #sharing: Sharing;
  #wasPlayedHere: boolean;
  /** A game that is resumed finished stays due, even if it is played on for practice. */
  #isDue: boolean;
  /** The player's own choice, which wins. */
  #choseOpen: boolean | undefined;
  #cancelPause: (() => void) | undefined;
  #cancelTick: (() => void) | undefined;

  constructor(private readonly host: FeatureHost) {
    this.#sharing = new Sharing(host);
    const store = host.store();
    // Without `rounds`, this code is loaded only after the last move.
    this.#wasPlayedHere = store.timeline.step !== undefined;
    this.#isDue = store.match.finished && !this.#wasPlayedHere;
    store.on('game-move', () => void (this.#wasPlayedHere = true));
    store.replacements.add((origin) => origin === 'continued' || this.#reset());
  }

  draw(summary: string, sheet: SheetContent): DrawnEnding {
    const { keepsStage, explanation = '' } = sheet.look;
    this.#pause(Math.max(PAUSE_MS, readingTime(explanation)));
    const hasMoreToShow =
      !keepsStage ||
      !!(sheet.history ?? sheet.look.review) ||
      this.host.store().outcomes.length > 1;
    const { handIn } = sheet;
    const { actions, receipt } = handIn?.draw(this.#sharing, sheet.look.countsUnseen) ?? {};
    const isOpen = !receipt && hasMoreToShow && (this.#choseOpen ?? (this.#isDue && !keepsStage));
    // Opening takes the focus from the stage, which would cut the last move's result short.
    const isAboutToOpen =
      this.#choseOpen === undefined && !this.#isDue && !keepsStage && !explanation;
    const next = this.#renderNextGame();
    const leadsOn = this.host.element.querySelector(':scope > [slot=continue]');
    const share = handIn ? nothing : this.#sharing.renderButton(sheet.look);
    const content = html`
      <div class="summary ending-actions" part="summary" ?data-holds-speech=${isAboutToOpen}>
        ${isOpen ? renderSheet(this.host, sheet, keepsStage ? nothing : next) : receipt}
        ${keepsStage ? next : nothing}
        ${this.#sharing.renderText(summary, sheet.history?.stats.streak)} ${actions}
        ${hasMoreToShow || receipt ? this.#renderToggle(isOpen, handIn) : nothing} ${sheet.actions}
        ${sheet.look.action} ${leadsOn ? html`<slot name="continue"></slot>` : share}
      </div>
    `;
    return { content, coversStage: isOpen || !!receipt };
  }

  /** A game that is resumed finished has no last move to pause for. */
  #pause(milliseconds: number): void {
    if (!this.#wasPlayedHere) this.#isDue = true;
    if (this.#isDue) return;
    this.#cancelPause ??= this.host.store().clock.after(milliseconds, () => {
      this.#isDue = true;
      this.host.element.requestUpdate();
    });
  }

  #renderNextGame(): unknown {
    const { text, locale, element } = this.host;
    const store = this.host.store();
    this.#cancelTick?.();
    if (!store.day) return nothing;
    if (store.day !== store.clock.today()) {
      const play = button({ label: text('playToday'), onPress: () => store.restart() });
      return html`<p class="ending-next" part="next-game">${play}</p>`;
    }
    const left = timeToMidnight();
    this.#cancelTick = store.clock.after(left % MINUTE_MS || MINUTE_MS, () =>
      element.requestUpdate(),
    );
    const time = formatMinutes(Math.ceil(left / MINUTE_MS), locale());
    return html`<p class="ending-next" part="next-game">
      <span>${text('nextGameIn', { time })}</span>
    </p>`;
  }

  #renderToggle(isOpen: boolean, handIn: SheetContent['handIn']): TemplateResult {
    return button({
      label: this.host.text(isOpen ? 'showStage' : 'showEnding'),
      onPress: () => {
        this.#choseOpen = !isOpen;
        handIn?.closeReceipt();
        this.host.element.requestUpdate();
      },
    });
  }

  #reset(): void {
    this.#cancelPause?.();
    this.#cancelTick?.();
    this.#sharing = new Sharing(this.host);
    this.#wasPlayedHere = false;
    this.#isDue = this.host.store().match.finished;
    this.#choseOpen = this.#cancelPause = undefined;
  }
}
