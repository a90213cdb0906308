/** What a prize has that other faces don't. */
export const PRIZE_FIELDS = ['code', 'color', 'outcome'];

/** A name, a hexadecimal colour or one colour function. The browser judges the rest. */
export const COLOR =
  /^([a-z]+|#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([^();]+\))$/i;
