import { generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { html, type TemplateResult } from 'lit';

export interface Qr {
  readonly path: string;
  readonly modules: number;
  /** In ems, with its margin. */
  readonly side: number;
}

/** In ems of 4 mm. A copier blurs smaller squares than these. */
const MODULE = 0.1;
const LEAST_SIDE = 6.5;
const MARGIN = 4;
/** These versions have 109 and 137 squares a side, and hold 1,091 and 1,732 characters. */
const LARGEST_VERSION = { paper: 23, screen: 30 };

/** Gives nothing for a link that is too long to scan. */
export function makeQr(link: string, medium: 'paper' | 'screen' = 'paper'): Qr | undefined {
  try {
    const code = generate(link, { maxVersion: LARGEST_VERSION[medium] });
    const modules = code.size + 2 * MARGIN;
    return { path: toSvgPath(code), modules, side: Math.max(LEAST_SIDE, modules * MODULE) };
  } catch {
    return undefined;
  }
}

export const renderQr = ({ path, modules, side }: Qr): TemplateResult =>
  html`<svg
    class="qr"
    viewBox="${-MARGIN} ${-MARGIN} ${modules} ${modules}"
    .style=${`width:${side}em`}
    aria-hidden="true"
  >
    <path d=${path} />
  </svg>`;
