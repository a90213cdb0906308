// One family: paper, wood and a small marimba, whose notes all come from one pentatonic scale.
import type { Tone } from './synth.js';

const [E4, G4, A4, C5, E5, G5, C6] = [330, 392, 440, 523, 659, 784, 1047];

const note = (pitch: number, at: number, length = 0.4, level = 0.082): Tone[] => [
  { wave: 'sine', pitch, at, length, level },
  { wave: 'sine', pitch: pitch * 4, at, length: length / 4, level: level / 5 },
];

const paper = (pitch: number, to: number, at = 0, length = 0.11): Tone[] => [
  { wave: 'noise', pitch, to, at, length, level: 0.4, attack: length / 4 },
  { wave: 'sine', pitch: 240, to: 150, at: at + length / 3, length: 0.07, level: 0.13 },
];

const click = (pitch: number, at = 0, level = 0.225): Tone[] => [
  { wave: 'triangle', pitch, to: pitch * 0.8, at, length: 0.05, level },
  { wave: 'noise', pitch: pitch * 2.5, at, length: 0.02, level: level / 2 },
];

const chip = (at: number): Tone[] => [...click(2100, at, 0.18), ...click(2500, at + 0.035, 0.12)];

const ticks = (times: readonly number[]): Tone[] => times.flatMap((at) => click(1100, at, 0.195));

const every = (gap: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => index * gap);

/** The sound of each cue. A verdict waits a moment, for the flip or the card that led to it. */
export const EFFECTS: Readonly<Record<string, readonly Tone[]>> = {
  flip: paper(1400, 3600),
  card: paper(3000, 1500),
  deal: every(0.06, 4).flatMap((at) => paper(2600, 1700, at, 0.07)),
  chip: chip(0),
  bet: every(0.08, 3).flatMap(chip),
  tick: click(1100),
  spin: [{ wave: 'noise', pitch: 400, to: 1800, length: 0.55, level: 0.5, attack: 0.14 }],
  roll: ticks(every(0.075, 12)),
  land: [
    ...ticks([0, 0.08, 0.17]),
    ...click(520, 0.28, 0.12),
    { wave: 'sine', pitch: 190, to: 95, at: 0.28, length: 0.16, level: 0.13 },
  ],
  match: [...note(E5, 0.12), ...note(G5, 0.21)],
  miss: note(E4, 0.1, 0.28, 0.11),
  win: [C5, E5, G5, C6].flatMap((pitch, index) =>
    note(pitch, 0.03 + index * 0.09, 0.35 + index * 0.15),
  ),
  loss: [...note(G4, 0.03), ...note(E4, 0.21, 0.6)],
  tie: [...note(A4, 0.03), ...note(A4, 0.21)],
};
