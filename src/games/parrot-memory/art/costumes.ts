import type { Parrot } from '../rules/deck.js';
import { dot, line, shape } from './shapes.js';

export const INK = '#2b2140';
export const WHITE = '#fff';
export const GOLD = '#ffc62e';
const RED = '#ee3b34';
const ORANGE = '#ff8a1f';
export const GREEN = '#2fb34f';
const BLUE = '#1f8fea';
const PINK = '#ff5fa8';
const VIOLET = '#7a4de0';
export const WOOD = '#a8622d';

/** What sets one parrot apart, drawn on a 120 × 140 grid. Its head is a circle at 56, 58. */
export interface Costume {
  readonly sky: string;
  readonly body: string;
  readonly belly: string;
  readonly beak: string;
  /** The bands of the wing and the feathers of the tail, from the shoulder outwards. */
  readonly plumes: readonly [string, string, string];
  /** Drawn behind the head. */
  readonly crest?: unknown;
  readonly hat?: unknown;
  readonly clothes?: unknown;
  /** Held in the far wing, or stood beside. */
  readonly prop?: unknown;
  /** Whether the prop is in front of the body, where no wing is seen to hold it. */
  readonly hugs?: true;
}

export const COSTUMES: Record<Parrot, Costume> = {
  pirate: {
    sky: '#3fc1ee',
    body: RED,
    belly: '#ff7a55',
    beak: '#fff0cf',
    plumes: ['#c92430', GOLD, BLUE],
    hat: [
      shape(INK, 'M14 42q12-4 16-18C36 4 66 0 76 18q6 11 19 11C84 44 66 32 52 37S26 52 14 42'),
      line(GOLD, 2.5, 'M15 42c12 9 23 0 37-5s31 6 42-8'),
      line(WHITE, 2, 'M44 30l17-9m-18 3 19 3'),
      dot(WHITE, 52, 19, 6),
      line(INK, 3, 'M49 20h0m5-1h0'),
      line(INK, 3, 'M57 44l16 5'),
      line(GOLD, 2.5, 'M39 64a5 5 0 1 0 4 0'),
    ],
    clothes: line(WHITE, 4, 'M58 96q12 2 21-3m-21 12q12 2 20-3'),
    prop: [
      shape(WHITE, 'M93 100q13-12 14-32l8-6q5 26-17 43z'),
      line(WOOD, 5, 'M95 103l-7 8'),
      line(GOLD, 4, 'M90 98l11 9'),
    ],
  },
  chef: {
    sky: '#ffa3b5',
    body: GREEN,
    belly: '#b9e651',
    beak: GOLD,
    plumes: ['#178a45', '#8fd93f', RED],
    hat: [
      shape(WHITE, 'M36 40l-3-13C17 24 24 4 38 9 42-1 59-2 64 7c15-4 20 15 6 18l1 11q-18-4-35 4'),
      line('#d3dbea', 2, 'M36 32q16-7 33-4M42 24l-2-6m12 4v-7m10 7 1-6'),
    ],
    clothes: shape(RED, 'M34 78q24 10 44 0l1 7-9 5 7 11-10-2-2-7q-18 2-32-7'),
    prop: [
      line(INK, 4, 'M82 108h12'),
      shape(INK, 'M92 104h26q0 10-8 10h-10q-8 0-8-10'),
      shape(WHITE, 'M95 95c-4-7 6-8 9-11s15-1 12 6-17 12-21 5'),
      dot(GOLD, 106, 90, 4),
    ],
  },
  painter: {
    sky: '#ffe27a',
    body: BLUE,
    belly: GOLD,
    beak: '#4a4263',
    plumes: ['#1566c9', '#3cc5f5', '#1566c9'],
    hat: [
      shape(RED, 'M29 48C10 48 14 28 42 21s44 8 32 14q-24-2-45 13'),
      line(RED, 4, 'M44 22l-3-7'),
      line('#b3202c', 4, 'M31 47q18-14 41-12'),
    ],
    hugs: true,
    prop: [
      line(WOOD, 3, 'M96 104l13-24'),
      shape(PINK, 'M106 80q-2-9 9-14-1 5 1 8t-5 9z'),
      shape('#d9954f', 'M72 108c0-14 34-19 40-6 3 8-7 6-8 11-3 11-32 9-32-5'),
      dot(RED, 81, 108, 4),
      dot(WHITE, 90, 101, 3.5),
      dot(GREEN, 101, 101, 3.5),
      dot(BLUE, 93, 113, 4),
    ],
  },
  rocker: {
    sky: '#c9f06b',
    body: '#6f7390',
    belly: '#b9bdd3',
    beak: ORANGE,
    plumes: [INK, '#4a4263', RED],
    crest: shape(PINK, 'M32 66 12 58l15-7-15-17 20 3-6-23 18 14 5-23 10 21L72 9l1 32'),
    hat: [
      shape(INK, 'M50 47h29v8q-2 10-13 10T53 53l-17-1v-3z'),
      line(WHITE, 2, 'M60 57l4-5m2 7 5-7'),
    ],
    clothes: [line(INK, 6, 'M37 82q20 10 39 1'), line(WHITE, 3, 'M50 87h0m9 0h0m9-1h0')],
    hugs: true,
    prop: [
      shape(RED, 'M80 94l-38 8 16 9-5 19 31-26z'),
      line(INK, 5, 'M72 105l34-17'),
      line(RED, 8, 'M107 88l6-4'),
      line(WHITE, 3, 'M64 105l3 7m3-10 3 7'),
    ],
  },
  dj: {
    sky: '#ffa133',
    body: VIOLET,
    belly: '#b79bff',
    beak: '#ffe95e',
    plumes: ['#5230b5', '#2ee0d0', PINK],
    hat: [
      line(INK, 7, 'M37 56q-2-32 25-26'),
      dot(INK, 37, 62, 14),
      dot('#2ee0d0', 36, 62, 10),
      dot(WHITE, 36, 62, 4),
      line(INK, 2.5, 'M93 28V14l12-3v14'),
      line(INK, 7, 'M91 28h-1m13-3h-1'),
    ],
    hugs: true,
    prop: [
      dot(INK, 92, 106, 20),
      line('#8d86ad', 1.5, 'M77 106q0-15 15-15m15 15q0 15-15 15'),
      dot(PINK, 92, 106, 8),
      dot(WHITE, 92, 106, 2),
    ],
  },
  unicorn: {
    sky: '#a58bf5',
    body: '#fff4fa',
    belly: '#ffc9e3',
    beak: PINK,
    plumes: [PINK, GOLD, '#3cc5f5'],
    crest: [
      shape('#3cc5f5', 'M40 56Q20 50 9 72q8-3 10 1 6 10 21 3'),
      shape(GOLD, 'M46 44Q22 26 8 52q8-3 12 2 8 9 20 4'),
      shape(PINK, 'M62 36C54 14 32 14 20 28q8 0 10 6 4 12 20 10'),
    ],
    hat: [
      shape(GOLD, 'M57 34 76 4l-4 35q-9 2-15-5'),
      line(ORANGE, 2, 'M62 28l10 2m-5-10 6 1'),
      line(INK, 1.5, 'M61 51l-4-3m7 1-2-4'),
    ],
    prop: [
      line(WHITE, 3, 'M88 112l15-20'),
      shape(GOLD, 'M107 76l3 8 8 2-7 6v8l-7-5-8 3 2-8-5-7h9z'),
    ],
  },
  samba: {
    sky: '#3fcfae',
    body: GOLD,
    belly: ORANGE,
    beak: '#4a4263',
    plumes: [ORANGE, '#178a45', '#1566c9'],
    hat: [
      shape('#116b3a', 'M48 20 36 6l11 4 3-9 5 9 10-5-7 15'),
      dot(ORANGE, 53, 23, 9),
      shape('#fff08a', 'M40 36Q18 36 17 16q10 12 25 10'),
      dot(RED, 40, 28, 7),
      line(VIOLET, 8, 'M65 26h0m7-3h0m0 8h0m6-2h0m-1 7h0'),
      shape(PINK, 'M28 52C20 30 62 22 75 39q-28-3-47 13'),
    ],
    clothes: line(WHITE, 5, 'M52 90h0m6 2h0m6 0h0m6-1h0m6-3h0'),
    prop: [
      line(WOOD, 4, 'M88 113l14-16'),
      dot(RED, 105, 92, 11),
      line(WHITE, 3, 'M98 86q9 3 14 12'),
    ],
  },
};
