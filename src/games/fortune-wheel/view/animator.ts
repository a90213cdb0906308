import type { LitElement, ReactiveController } from 'lit';
import { giveHeadStart } from '../../../element/head-start.js';
import type { WheelController } from '../controller.js';
import type { Turning } from '../store.js';

/** How far a peg pushes the pointer, and how long that takes to spring back. */
const DEFLECTION_DEGREES = 24;
const SPRING_MS = 110;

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
    this.#play(turning, '.pointer', pointerKeyframes);
    this.#play(turning, '.names', nameKeyframes);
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

/** Each peg bends the pointer until it slips off, and at speed the next is there before it is back. */
function pointerKeyframes({ motion, ticks }: Turning): Keyframe[] {
  const bent = (share: number, time: number): Keyframe => ({
    transform: `rotate(${-motion.direction * DEFLECTION_DEGREES * share}deg)`,
    offset: Math.min(time / motion.milliseconds, 1),
  });
  const flicks = ticks.flatMap(({ time }, index) => {
    const next = ticks[index + 1] ?? { touch: Infinity, time: Infinity };
    if (next.touch - time < SPRING_MS) return [bent(1, time), bent(0.25, (time + next.time) / 2)];
    const rebound = [bent(-0.2, time + SPRING_MS * 0.6), bent(0, time + SPRING_MS)];
    return [bent(1, time), ...rebound, bent(0, next.touch)];
  });
  return [bent(0, 0), bent(0, ticks[0]?.touch ?? 0), ...flicks, bent(0, motion.milliseconds)];
}

/** The plaque shows one line of a list of the names that pass, which jumps as the pegs go by. */
const nameKeyframes = ({ motion, ticks }: Turning): Keyframe[] =>
  [0, ...ticks.map(({ time }) => time), motion.milliseconds].map((time, line) => ({
    transform: `translateY(${(-100 * Math.min(line, ticks.length)) / (ticks.length + 1)}%)`,
    offset: time / motion.milliseconds,
    easing: 'step-end',
  }));
