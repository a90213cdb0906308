/** What a prize has that other faces don't. */
export const PRIZE_FIELDS = ['code', 'color', 'outcome'];

const PLAIN =
  /[a-z]+|#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([^();]+\)/
    .source;

/**
 * A name, a hexadecimal colour, one colour function, or a custom property that may fall back to
 * one of those. The browser judges the rest.
 */
export const COLOR = new RegExp(
  `^(${PLAIN}|var\\(\\s*--[\\w-]+\\s*(,\\s*(${PLAIN})\\s*)?\\))$`,
  'i',
);
