import { svg, type TemplateResult } from 'lit';
import { card, drawing, label } from '../../design/thumbnail.js';
import type { Thumbnail } from '../meta.js';
import { COSTUMES } from './art/costumes.js';
import { parrotLayers, perch } from './art/parrot.js';
import type { Parrot } from './rules/deck.js';

const JUNGLE = 'var(--_mini-ground,radial-gradient(#fdf6b8, #d5edbd))';
const [GREEN, DARK] = ['var(--_brand-accent,#0b7d48)', '#16211d'];

const parrot = (name: Parrot, transform: string): TemplateResult =>
  card(
    transform,
    COSTUMES[name].sky,
    [40, 48],
    svg`<svg x="-19" y="-22" width="38" height="44" fill="none" stroke-linecap="round"
      stroke-linejoin="round">${perch}${parrotLayers(name)}</svg>`,
  );

export const parrots: Thumbnail = () =>
  drawing(JUNGLE, [
    parrot('pirate', 'translate(-21) rotate(-7)'),
    parrot('samba', 'translate(21) rotate(7)'),
  ]);

export const words: Thumbnail = (item) =>
  drawing(JUNGLE, [
    card(
      'translate(-23) rotate(-7)',
      '#fffdf5',
      [45, 48],
      label(item?.prompt.text ?? 'A', DARK, 40),
    ),
    card(
      'translate(23) rotate(7)',
      GREEN,
      [45, 48],
      label(item?.answer?.text ?? 'a', 'var(--_mini-on-accent,#fff)', 40),
    ),
  ]);

export const numberedBacks: Thumbnail = () =>
  drawing(JUNGLE, [
    card('translate(-33) rotate(-7)', GREEN, [32, 42], label('1', '#fff', 30, 19)),
    card('translate(33) rotate(7)', GREEN, [32, 42], label('3', '#fff', 30, 19)),
    card('translate(0 -5)', '#ffc83d', [32, 42], label('2', DARK, 30, 19)),
  ]);
