import { svg, type TemplateResult } from 'lit';

export const shape = (color: string, path: string): TemplateResult =>
  svg`<path fill=${color} d=${path} />`;

/** A stroke with round ends. */
export const line = (color: string, width: number, path: string): TemplateResult =>
  svg`<path stroke=${color} stroke-width=${width} d=${path} />`;

export const dot = (color: string, x: number, y: number, radius: number): TemplateResult =>
  svg`<circle fill=${color} cx=${x} cy=${y} r=${radius} />`;
