import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { estimateWidth } from '../../../content/view/face.js';
import { FaceMedia } from '../../../content/view/face-media.js';
import type { WheelController } from '../controller.js';
import { SAMPLE_SLICES, type Slice } from '../rules/slices.js';
import type { Dial, Turning, WheelState } from '../store.js';
import type { Wedge } from '../store/dial.js';
import { Animator } from './animator.js';
import { disc, wedgePath, type Sector } from './disc.js';
import { bulbs, hub, pointer, rim, stand } from './frame-art.js';
import type { Grip } from './grip.js';
import { sceneryModule } from './scenery.on-demand.js';
import { Sectors } from './sectors.js';
import type { Text } from './text.js';

/** Letters smaller than this, of the wheel's 200 across, can't be read as they go by. */
const LEAST_READABLE = 6;

/** The wheel on its stand, with the plaque that shows the slice under the pointer. */
export class WheelView {
  readonly animator: Animator;
  readonly #sectors: Sectors;
  #grip: Grip | undefined;
  #uprightAt = 0;
  /** The round whose win was seen to happen. One that is only resumed gets no confetti. */
  #cheeredRound: number | undefined;

  constructor(
    host: LitElement,
    private readonly game: WheelController,
    private readonly text: Text,
  ) {
    this.#sectors = new Sectors(host, new FaceMedia(host, game), game, text);
    this.animator = new Animator(host, game);
    game.replacements.add(() => (this.#cheeredRound = undefined));
    game.cues.add((cue) => {
      if (cue !== 'win') return;
      this.#cheeredRound = game.state.round;
      host.requestUpdate();
    });
  }

  /** The prizes that can still be won, each once. */
  get prizes(): Sector[] {
    const { slices } = this.game;
    const left = new Set(slices);
    const byId = new Map<string, Sector>();
    for (const sector of this.#sectorsOf(this.game.dial)) {
      const { slice } = sector.wedge;
      if (left.has(slice) && !byId.has(slice.id)) byId.set(slice.id, sector);
    }
    return [...byId.values()];
  }

  nameOf(id: string): string {
    const index = this.#all.findIndex((slice) => slice.id === id);
    // A name that was picked may since have left the list.
    return this.#sectors.nameOf(this.#all[index] ?? { id, text: id }, index + 1);
  }

  render({ phase, round }: WheelState): TemplateResult {
    const { dial, turning, store } = this.game;
    const sectors = this.#sectorsOf(dial);
    // Labels turn the right way up for where the wheel will rest, while it is too fast to see that.
    const isSpinning = phase === 'spinning';
    if (!isSpinning || (!store.isSettingOff && this.animator.isMoving))
      this.#uprightAt = dial.angle;
    const angle = (isSpinning ? turning?.motion.from : undefined) ?? dial.angle;
    const won =
      phase === 'idle'
        ? sectors.find(({ wedge }) => wedge.slice === dial.winner?.slice)
        : undefined;
    const scenery = sceneryModule.module;
    this.#grip ??= scenery && new scenery.Grip(this.game, this.animator);
    const isCheered = won && round === this.#cheeredRound;
    return html`
      <div class="rig true-colors ${isCheered ? 'cheered' : ''}">
        ${stand}
        <div class="round">
          <div class="turntable">
            <div
              class="disc"
              part="wheel"
              role="img"
              aria-label=${this.text('wheel', { count: sectors.length })}
              @pointerdown=${this.#grip}
              @pointermove=${this.#grip}
              @pointerup=${this.#grip}
              @pointercancel=${this.#grip}
              .style=${`transform:rotate(${angle}deg)`}
            >
              <svg viewBox="-100 -100 200 200" aria-hidden="true">
                ${guard([sectors, this.#uprightAt], () => disc(sectors, this.#uprightAt))}
              </svg>
              ${won ? spotlight(won.wedge) : nothing}
            </div>
          </div>
          ${rim}${bulbs('even')}${bulbs('odd')}
          <slot name="hub">${hub}</slot>
          ${pointer}
        </div>
        ${won ? prizePlaque(won) : nothing}
        ${isSpinning && turning && sectors.some(isHardToRead) ? namesPlaque(sectors, turning) : nothing}
        ${isCheered ? scenery?.confetti : nothing}
      </div>
    `;
  }

  get #all(): readonly Slice[] {
    return this.game.match.options.faces ?? SAMPLE_SLICES;
  }

  #sectorsOf({ wedges }: Dial): readonly Sector[] {
    return this.#sectors.of(wedges, this.#all);
  }
}

const isHardToRead = ({ label: { isCut, size, picture } }: Sector): boolean =>
  isCut || (size || picture / 2) < LEAST_READABLE;

/** Outlines the wedge that has won, and veils the others for a moment. */
const spotlight = (wedge: Wedge): TemplateResult => html`
  <svg class="veil" viewBox="-100 -100 200 200" aria-hidden="true">
    <path d=${wedgePath({ start: wedge.start + wedge.width, width: 360 - wedge.width })} />
  </svg>
  <svg class="outline" viewBox="-100 -100 200 200" aria-hidden="true">
    <path stroke-width=${Math.min(Math.max(wedge.width / 12, 0.4), 2)} d=${wedgePath(wedge)} />
  </svg>
`;

/** Lets the styles make long words smaller. */
const sized = (name: string): string => `--_length:${estimateWidth(name).toFixed(1)}`;

function prizePlaque({ wedge, name, emoji, image, paint }: Sector): TemplateResult {
  const words = emoji && !name.startsWith(emoji) ? `${emoji} ${name}` : name;
  return html`
    <p class="plaque prize" part="prize" aria-hidden="true" .style=${paint}>
      ${image ? html`<img src=${image} alt="" />` : nothing}
      <b
        dir="auto"
        lang=${wedge.slice.lang ?? nothing}
        .style=${sized(words)}
        .textContent=${words}
      ></b>
    </p>
  `;
}

function namesPlaque(sectors: readonly Sector[], { passing }: Turning): TemplateResult {
  const names = passing.map((index) => sectors[index]?.name ?? '');
  return html`
    <div class="plaque passing" part="prize" aria-hidden="true">
      <div class="names">
        ${names.map((name) => html`<p><b dir="auto" .style=${sized(name)}>${name}</b></p>`)}
      </div>
    </div>
  `;
}
