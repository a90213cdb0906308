import { unsafeCSS, type CSSResult } from 'lit';

// Styles for the shape of the box that a game must fit. A game that takes the height of its content
// has neither shape, and a large box needs no styles of its own: it makes the `em` larger.

const inBox =
  (condition: string) =>
  (rules: CSSResult): CSSResult =>
    unsafeCSS(`@container frame ${condition}{${rules.cssText}}`);

/** Less than the usual height, so that trimmings should give way. Every sideways box is short. */
export const short = inBox('(height < 35em)');

/** Short and wide: the stage takes the whole height, and all else stands in a column beside it. */
export const sideways = inBox('(height < 30em) and (width >= 29em) and (aspect-ratio > 1.25)');

/** Very short, yet too narrow to lie sideways: the text shrinks a little, and only the game is left. */
export const cramped = inBox('(height < 28em) and ((width < 29em) or (aspect-ratio <= 1.25))');
