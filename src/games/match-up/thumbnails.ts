import { svg } from 'lit';
import { drawing, label } from '../../design/thumbnail.js';
import type { Thumbnail } from '../meta.js';

const [TEAL, GOLD, INK] = ['var(--_brand-accent,#0b6470)', 'var(--_mini-tint,#ffd98a)', '#1d1a14'];
const PROMPT = 'M0-9h-41q-4 0-4 4v10q0 4 4 4H0V3a4 4 0 1 0 0-6z';
const ANSWER = 'M0-9h41q4 0 4 4v10q0 4-4 4H0V3a4 4 0 1 0 0-6z';

const stroke = (color: string): unknown =>
  svg`<path d="M-10 0h20" stroke=${color} stroke-width="3" stroke-linecap="round" opacity=".5" />`;

const row = (
  y: number,
  gap: number,
  prompt = stroke('var(--_mini-on-accent,#fff)'),
  answer = stroke(INK),
): unknown => svg`
  <g transform="translate(${gap} ${y})">
    <path d=${ANSWER} fill=${GOLD} /><g transform="translate(26)">${answer}</g>
  </g>
  <g transform="translate(${-gap} ${y})">
    <path d=${PROMPT} fill=${TEAL} /><g transform="translate(-22)">${prompt}</g>
  </g>
`;

export const pieces: Thumbnail = (item) => {
  const [prompt, answer] = [item?.prompt.text, item?.answer?.text];
  return drawing('var(--_mini-ground,#eaf5f4)', [
    row(-23, 7),
    row(
      0,
      0,
      prompt ? label(prompt, 'var(--_mini-on-accent,#fff)', 38, 9) : undefined,
      answer ? label(answer, INK, 34, 9) : undefined,
    ),
    row(23, 7),
  ]);
};
