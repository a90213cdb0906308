import { css, html, nothing, type TemplateResult } from 'lit';
import { ConfigurableElement } from './configurable-element.js';
import { ErrorReporter } from '../engine/error-reporter.js';
import { Localizer } from '../language/localizer.js';
import { readCard } from '../engine/card-text.js';
import { asWord, refuse, toggle, type Option } from '../engine/options.js';
import { texts as en } from '../locales/en/blackjack-table.js';
import { texts as ptBR } from '../locales/pt-BR/blackjack-table.js';
import { flip } from './flip.js';
import { flipStyles } from './flip.styles.js';
import { cardBack, cardFace } from './playing-card-art.js';
import { courtStyles } from './playing-card-courts.styles.js';
import { cardName } from './playing-card-name.js';
import { cardStyles } from './playing-card.styles.js';

const cardOption: Option<string | null> = {
  fallback: null,
  parse: (input) =>
    readCard(asWord(input) ?? '') ?? refuse('use a rank and a suit, such as QS, 10H or A♣'),
};

const styles = css`
  :host {
    display: inline-block;
    width: 6em;
    vertical-align: middle;
  }

  :host([hidden]) {
    display: none;
  }

  @media (prefers-reduced-motion: reduce) {
    .flip > * {
      transition: none;
    }
  }
`;

/**
 * One card of the blackjack table's deck, as a picture that is named in the page's language. Give
 * it a `width`; its height follows.
 *
 * @tag fl-playing-card
 *
 * @slot back - A picture for the back, five wide by seven high.
 *
 * @cssprop --fl-card-paper - The paper.
 * @cssprop --fl-card-black - Spades, clubs and outlines.
 * @cssprop --fl-card-red - Hearts and diamonds.
 * @cssprop --fl-card-back - The back.
 * @cssprop --fl-accent - The courts' clothes, and the back unless `--fl-card-back` is set.
 * @cssprop --fl-radius - Squares the corners when it is small.
 */
export class PlayingCard extends ConfigurableElement {
  static override styles = [flipStyles, cardStyles, courtStyles, styles];
  static override options = { card: cardOption, faceDown: toggle(false) };

  /**
   * The rank and the suit, such as `QS`, `10H` or `A♣`. Absent: the back shows.
   * @attr card
   */
  declare card: string | null;
  /**
   * Turns the card over, and keeps its name from assistive technology.
   * @attr face-down
   * @default false
   */
  declare faceDown: boolean;

  readonly #localizer = new Localizer<keyof typeof en>(this, () => ({
    // eslint-disable-next-line layers/no-tags -- Pages translate the cards' names in that section.
    sections: ['blackjack-table'],
    dictionaries: [{ en, 'pt-BR': ptBR }],
  }));
  /** A card is no game, so a bad value is only warned of. */
  readonly #errors = new ErrorReporter('fl-playing-card', () => {});

  protected override render(): TemplateResult {
    const { card } = this;
    const shown = this.faceDown ? null : card;
    const name = cardName(shown, (key, params) => this.#localizer.text(key, params));
    return html`
      <div role="img" aria-label=${name} lang=${this.#localizer.language}>
        ${flip(shown !== null, card ? cardFace(card) : nothing, cardBack)}
      </div>
    `;
  }

  protected override updated(): void {
    this.#errors.reportNew(this.settings.problems);
  }
}
