import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { hasList } from '../../content/children/nodes.js';
import type { Need } from '../../element/define-game.js';
import { GameElement } from '../../element/game-element.js';
import { giveHeadStart } from '../../element/head-start.js';
import { sameJson } from '../../engine/json.js';
import { RovingFocus } from '../../element/accessibility/roving-focus.js';
import { Timer } from '../../element/timer.js';
import { button } from '../../design/button.js';
import type { Properties } from '../../design/configurable-element.js';
import { readout } from '../../design/readout.js';
import type { EndingLook } from '../../features/ending/look.js';
import { texts as en } from '../../locales/en/color-guess.js';
import { texts as ptBR } from '../../locales/pt-BR/color-guess.js';
import { splashModule } from './splash.on-demand.js';
import { ColorController } from './controller.js';
import { channelsOf, directionTo, PUNCTUATION, writeColor } from './notation.js';
import { ownColorsModule } from './own-colors.on-demand.js';
import { colorOptions } from './options.js';
import type { ColorTypes, Rgb } from './rules.js';
import { nameColor } from './rules/color-name.js';
import type { ColorState } from './store.js';
import { styles } from './styles.js';

/** For so long after new colours, a press on "Skip" is a second tap, and not a decision. */
const SECOND_TAP_MS = 1500;

const MARKS = { hit: 'M6 12.5l4 4 8-9', miss: 'M7.5 7.5l9 9m0-9l-9 9' };
const ARROWS = { higher: '↑', lower: '↓', same: '=' };

/** Important, or an extension that darkens pages would change the answer. */
const trueColor = (color: Rgb): string => `background-color:rgb(${color.join()})!important`;

const moves = ['guess', 'next'] as const;

/**
 * Pick the circle that has the colour shown as numbers.
 *
 * @tag color-guess
 *
 * @fires game-end - A round is over. `detail` has `round`, `outcome`, `final`, `grade`, `score` and `tries`.
 *
 * @slot - The author's own colours: a `<span>`, an item of a list or a row of a table for each.
 *
 * @csspart guide - The sentence on how to read the numbers, before the first guess.
 * @csspart target - The colour to find, as numbers.
 * @csspart board - The neutral ground behind the circles.
 * @csspart ball - Each circle.
 * @csspart score - The score.
 * @csspart tries - The misses left, with `tries`.
 * @csspart hint - The line about the latest miss, with `hints`.
 *
 * @cssprop --fl-color-surface - This game's background, in place of `--fl-surface`.
 * @cssprop --fl-color-text - This game's text colour, in place of `--fl-text`.
 * @cssprop --fl-color-accent - This game's main button, in place of `--fl-accent`.
 * @cssprop --fl-color-board - The ground behind the circles. Keep it neutral.
 */
export class ColorGuess extends GameElement<ColorTypes, keyof typeof en> {
  static override styles = [GameElement.styles, styles];
  static override options = colorOptions;
  static override moves = moves;

  static override needs(tag: Element): Need[] {
    return [...super.needs(tag), (tag.hasAttribute('colors') || hasList(tag)) && ownColorsModule];
  }

  protected readonly game = new ColorController(this, this.settings);
  protected readonly dictionaries = { en, 'pt-BR': ptBR };
  readonly #roving = new RovingFocus(this);
  readonly #justDealt = new Timer(this);
  #awaitsReader = false;

  constructor() {
    super();
    this.settings.beforeRead = () => {
      if (ownColorsModule.module) return ownColorsModule.module.watchColors(this, this.settings);
      if (this.#awaitsReader || !hasList(this)) return;
      this.#awaitsReader = true;
      this.settings.imply({ colors: [] });
    };
  }

  protected override renderReadouts(state: ColorState): unknown {
    const misses = state.tried.length - Number(this.#isSolved(state));
    return [
      this.tries ? readout(this.text('triesLeft'), this.tries - misses, 'tries') : nothing,
      readout(this.text('score'), state.score, 'score', 'score'),
    ];
  }

  protected renderStage(state: ColorState): unknown {
    if (!this.game.ready) return void this.late(ownColorsModule);
    const count = state.colors.length;
    const columns = count === 4 ? 2 : Math.min(count, count > 9 ? 4 : 3);
    return html`
      <slot hidden @slotchange=${() => this.requestUpdate()}></slot>
      ${this.#renderTarget(state)}
      <div
        class="board ${state.phase}"
        part="board"
        role="toolbar"
        aria-labelledby="rgb-color"
        .style=${`--_count:${count};--_half:${Math.ceil(count / 2)};--_narrow-columns:${columns};--_narrow-rows:${Math.ceil(count / columns)}`}
      >
        <div class="room">
          <div
            class="balls ${count > 6 ? 'many' : 'few'}"
            @keydown=${this.#roving}
            @focusin=${this.#roving}
          >
            ${state.colors.map((color, index) => this.#renderBall(color, index, state))}
          </div>
        </div>
      </div>
      ${this.hints ? html`<p class="hint" part="hint" aria-hidden="true">${this.#renderHint(state)}</p>` : nothing}
    `;
  }

  protected override renderNarration(state: ColorState): unknown {
    const guess = this.#lastGuess(state);
    if (!this.game.ready) return nothing;
    if (!guess) return this.text('find', { color: writeColor(state.target, this.format) });
    const advice = this.#advice(state).map(({ name, way }) => this.text(way, { channel: name }));
    const value = advice.length ? [writeColor(guess, this.format)] : [];
    return [this.#describe(guess, state), ...value, ...advice].join(', ');
  }

  protected renderStatus(state: ColorState): unknown {
    let message = this.text(state.tried.length ? 'wrong' : 'choose');
    if (this.#isSolved(state))
      message = `${this.text('right')} ${this.#nameOf(state.target, state)}`.trim();
    else if (state.phase === 'over')
      message = this.text('lost', { color: this.#describe(state.target, state) });
    // Each try gets a new element, so that a second miss is read out like the first.
    const answer = keyed(state.tried.length, html`<span id="answer">${message}</span>`);
    const isFirst = state.round === 1 && state.phase === 'playing' && state.tried.length === 0;
    return [answer, isFirst ? html` <small part="guide">${this.#guide}</small>` : nothing];
  }

  protected renderControls({ phase, round, tried }: ColorState): unknown {
    const isOver = phase === 'over';
    const skip = this.rounds ? 'skip' : 'newColors';
    const control = button({
      id: 'reset-game',
      label: this.text(isOver ? 'next' : skip),
      primary: isOver,
      unavailable: this.#justDealt.pending && tried.length === 0,
      onPress: () => {
        if (this.rounds) this.#justDealt.start(SECOND_TAP_MS, () => this.requestUpdate());
        this.next();
      },
    });
    // A new button hands the focus back to the circles. Only "New colours" keeps it, to be pressed again.
    return keyed(isOver ? 'next' : this.rounds && round, control);
  }

  protected override describeEnding({ score }: ColorState): EndingLook<ColorTypes> {
    return {
      figure: score,
      unit: this.text('score'),
      mark: ({ tries }, { target }) => ({ tries, color: `rgb(${target.join()})` }),
    };
  }

  get #guide(): string {
    const [none, full] = this.format === 'hex' ? ['00', 'FF'] : ['0', '255'];
    return this.text(this.format === 'hsl' ? 'hslGuide' : 'rgbGuide', { none, full });
  }

  #renderTarget(state: ColorState): TemplateResult {
    const [before, between, after] = PUNCTUATION[this.format];
    const channels = channelsOf(state.target, this.format).map(
      ({ name, text }, index) =>
        html`${index ? between : ''}<b class=${name} data-label=${this.text(`${name}Channel`)}
            >${text}</b
          >`,
    );
    // prettier-ignore
    return html`<p id="rgb-color" class=${this.format} ?data-solved=${this.#isSolved(state)} part="target" dir="ltr">${before}${channels}${after}</p>`;
  }

  #renderBall(color: Rgb, index: number, state: ColorState): TemplateResult {
    const isOver = state.phase === 'over';
    const wasTried = state.tried.includes(index);
    const mark = isOver && sameJson(color, state.target) ? 'hit' : wasTried && 'miss';
    const splash = this.late(splashModule);
    const name = this.#describe(color, state);
    return html`
      <button
        type="button"
        class="ball ${mark || ''}"
        part="ball"
        tabindex=${this.#roving.tabIndex(index, state.colors.length)}
        aria-label=${mark ? this.text(mark, { color: name }) : name}
        aria-disabled=${isOver || wasTried ? 'true' : nothing}
        ?data-autofocus=${index === 0 && !isOver}
        .style=${trueColor(color)}
        @click=${(press: Event) => this.#press(index, press)}
      >
        ${mark ? html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${MARKS[mark]} /></svg>` : nothing}
        ${mark === 'hit' && wasTried ? splash?.renderSplash(color) : nothing}
      </button>
    `;
  }

  #press(index: number, press: Event): void {
    if (!this.guess(index)) return;
    const mark = this.#isSolved(this.state) ? 'hit' : 'miss';
    giveHeadStart(this, press, press.currentTarget as Element, mark);
  }

  #renderHint(state: ColorState): unknown {
    const guess = this.#lastGuess(state);
    const advice = this.#advice(state);
    if (!guess || advice.length === 0) return nothing;
    return html`
      <b dir="ltr">${writeColor(guess, this.format)}</b>
      ${advice.map(({ name, way }) => html`<span>${name} ${ARROWS[way]}</span>`)}
    `;
  }

  /** How each channel of the latest miss must change, with `hints`. */
  #advice(state: ColorState): { name: string; way: keyof typeof ARROWS }[] {
    const guess = this.#lastGuess(state);
    if (!this.hints || !guess || this.#isSolved(state)) return [];
    const targets = channelsOf(state.target, this.format);
    return channelsOf(guess, this.format).map((channel, index) => ({
      name: this.text(`${channel.name}Channel`),
      way: directionTo(targets[index] ?? channel, channel),
    }));
  }

  #describe(color: Rgb, state: ColorState): string {
    const { lightness, saturation, hue } = nameColor(color);
    const name = this.#nameOf(color, state);
    const words = this.text(saturation ? 'colorName' : 'greyName', {
      lightness: this.text(lightness),
      saturation: saturation ? this.text(saturation) : '',
      hue: this.text(hue),
    });
    return name ? `${words} (${name})` : words;
  }

  /** What the author calls it, if anything. */
  #nameOf(color: Rgb, { colors, names }: ColorState): string {
    return names?.[colors.findIndex((each) => sameJson(each, color))] ?? '';
  }

  #lastGuess({ colors, tried }: ColorState): Rgb | undefined {
    return colors[tried.at(-1) ?? -1];
  }

  #isSolved(state: ColorState): boolean {
    return sameJson(this.#lastGuess(state), state.target);
  }
}

export interface ColorGuess
  extends Properties<typeof colorOptions>, Pick<ColorController, (typeof moves)[number]> {}
