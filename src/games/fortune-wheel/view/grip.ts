import type { WheelController } from '../controller.js';

/** A press that moves less than this, in pixels, is a tap. */
const TAP_PIXELS = 6;
/** A hand that lets go at this many degrees a millisecond, or has turned it this far, means to spin. */
const FLICK_SPEED = 0.08;
const SWEEP_DEGREES = 60;
/** The speed at release is taken over this long. */
const RECENT_MS = 120;
const SETTLE_MS = 250;

interface Hold {
  readonly pointerId: number;
  readonly disc: HTMLElement;
  readonly start: { x: number; y: number };
  readonly centre: { x: number; y: number };
  /** The hand's bearing from the centre, and how far it had turned the wheel at each move. */
  bearing: number;
  trail: { time: number; turned: number }[];
  isTap: boolean;
}

/** Lets a hand turn the wheel, and spin it with a flick or a tap. It is the disc's event listener. */
export class Grip {
  #hold: Hold | undefined;

  constructor(
    private readonly game: WheelController,
    private readonly animator: { setOff(press: Event): void },
  ) {}

  handleEvent(event: PointerEvent): void {
    const hold = this.#hold;
    if (event.type === 'pointerdown') return this.#take(event);
    if (event.pointerId !== hold?.pointerId) return;
    if (event.type === 'pointermove') this.#follow(hold, event);
    else this.#release(hold, event);
  }

  get #isFree(): boolean {
    const { phase, finished } = this.game.state;
    return phase === 'idle' && !finished;
  }

  #take(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0 || !this.#isFree) return;
    const disc = event.currentTarget as HTMLElement;
    const { left, top, width, height } = disc.getBoundingClientRect();
    const centre = { x: left + width / 2, y: top + height / 2 };
    disc.setPointerCapture(event.pointerId);
    this.#hold = {
      pointerId: event.pointerId,
      disc,
      start: { x: event.clientX, y: event.clientY },
      centre,
      bearing: bearingOf(event, centre),
      trail: [{ time: event.timeStamp, turned: 0 }],
      isTap: true,
    };
  }

  #follow(hold: Hold, event: PointerEvent): void {
    if (!this.#isFree) return this.#letGo(hold);
    const bearing = bearingOf(event, hold.centre);
    const turned = turnedBy(hold) + ((bearing - hold.bearing + 540) % 360) - 180;
    const recent = hold.trail.filter(({ time }) => event.timeStamp - time < RECENT_MS);
    hold.bearing = bearing;
    hold.trail = [...recent, { time: event.timeStamp, turned }];
    hold.isTap &&=
      Math.hypot(event.clientX - hold.start.x, event.clientY - hold.start.y) < TAP_PIXELS;
    hold.disc.style.rotate = `${turned}deg`;
  }

  #release(hold: Hold, event: PointerEvent): void {
    this.#letGo(hold);
    const turned = turnedBy(hold);
    const from = hold.trail.find(({ time }) => event.timeStamp - time < RECENT_MS);
    const speed = from ? (turned - from.turned) / (event.timeStamp - from.time || 1) : 0;
    const isFlick = !hold.isTap && Math.abs(speed) > FLICK_SPEED;
    const isMeant = hold.isTap || isFlick || Math.abs(turned) > SWEEP_DEGREES;
    const direction = !hold.isTap && (isFlick ? speed : turned) < 0 ? -1 : 1;
    if (event.type === 'pointerup' && isMeant && this.game.flick({ turned, direction }))
      return this.animator.setOff(event);
    // The pointer must never be left on a slice that hasn't won.
    hold.disc.animate(
      { rotate: [`${turned}deg`, '0deg'] },
      { duration: SETTLE_MS, easing: 'ease-out' },
    );
  }

  #letGo({ disc }: Hold): void {
    this.#hold = undefined;
    disc.style.rotate = '';
  }
}

const turnedBy = ({ trail }: Hold): number => trail.at(-1)?.turned ?? 0;

const bearingOf = ({ clientX, clientY }: PointerEvent, { x, y }: Hold['centre']): number =>
  (Math.atan2(clientY - y, clientX - x) * 180) / Math.PI;
