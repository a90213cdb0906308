import type { LitElement, ReactiveController } from 'lit';
import { giveHeadStart } from '../../../element/head-start.js';
import type { WheelController } from '../controller.js';
import type { Turning } from '../store.js';
import { sceneryModule } from './scenery.on-demand.js';

/**
 * Hands the wheel's whole motion to the browser at its start: that of the disc, of the pointer and
 * of the names on the plaque. All are transforms, so no frame of a spin needs the main thread.
 */
export class Animator implements ReactiveController {
  #turning: Turning | undefined;
  readonly #animations = new Map<string, Animation>();

  constructor(
    private readonly host: LitElement,
    private readonly game: WheelController,
  ) {
    host.addController(this);
  }

  get isMoving(): boolean {
    return this.#animations.size > 0;
  }

  /** Shows the spin that a press has begun, before the game is redrawn. */
  setOff(press: Event): void {
    this.hostUpdated();
    if (this.isMoving) giveHeadStart(this.host, press);
  }

  hostUpdated(): void {
    const { turning } = this.game;
    if (!this.host.isConnected) return;
    if (turning !== this.#turning) this.#stop();
    this.#turning = turning;
    if (!turning || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    this.#play(turning, '.disc', discKeyframes);
    const scenery = sceneryModule.module;
    if (!scenery) return;
    this.#play(turning, '.pointer', scenery.pointerKeyframes);
    this.#play(turning, '.names', scenery.nameKeyframes);
  }

  /** The store's clock stands still meanwhile, and the motion is taken up again from there. */
  hostDisconnected(): void {
    this.#stop();
  }

  #play(turning: Turning, selector: string, keyframes: (turning: Turning) => Keyframe[]): void {
    const element = this.host.renderRoot.querySelector(selector);
    if (!element || this.#animations.has(selector)) return;
    const animation = element.animate(keyframes(turning), {
      duration: turning.motion.milliseconds,
      fill: 'forwards',
    });
    animation.currentTime = turning.elapsed();
    this.#animations.set(selector, animation);
  }

  #stop(): void {
    for (const animation of this.#animations.values()) animation.cancel();
    this.#animations.clear();
    this.#turning = undefined;
  }
}

const discKeyframes = ({ motion }: Turning): Keyframe[] =>
  motion.keyframes.map(({ angle, ...timing }) => ({ transform: `rotate(${angle}deg)`, ...timing }));
