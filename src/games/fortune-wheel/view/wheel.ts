import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { FaceMedia } from '../../../content/view/face-media.js';
import type { WheelController } from '../controller.js';
import { SAMPLE_SLICES, type Slice } from '../rules/slices.js';
import type { WheelState } from '../store.js';
import { Animator } from './animator.js';
import { disc, type Sector } from './disc.js';
import { pointer, rim } from './frame-art.js';
import type { Grip } from './grip.js';
import { sceneryModule } from './scenery.on-demand.js';
import { Sectors } from './sectors.js';
import type { Text } from './text.js';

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

  get sectors(): readonly Sector[] {
    return this.#sectors.of(this.game.dial.wedges, this.#all);
  }

  nameOf(id: string): string {
    const index = this.#all.findIndex((slice) => slice.id === id);
    // A name that was picked may since have left the list.
    return this.#sectors.nameOf(this.#all[index] ?? { id, text: id }, index + 1);
  }

  render({ phase, round }: WheelState): TemplateResult {
    const { dial, turning, store } = this.game;
    const sectors = this.#sectors.of(dial.wedges, this.#all);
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
        ${scenery?.stand}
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
              ${won && scenery?.spotlight(won.wedge)}
            </div>
          </div>
          ${rim}${scenery?.lights}
          <slot name="hub">${scenery?.hub}</slot>
          ${pointer}
        </div>
        ${won && scenery?.prizePlaque(won)}
        ${isSpinning && turning ? scenery?.namesPlaque(sectors, turning) : nothing}
        ${isCheered ? scenery?.confetti : nothing}
      </div>
    `;
  }

  get #all(): readonly Slice[] {
    return this.game.match.options.faces ?? SAMPLE_SLICES;
  }
}
