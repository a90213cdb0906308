// The part of Papa Parse that is used. Its published types would bring Node's globals with them.
declare module 'papaparse' {
  interface Config {
    delimiter?: string;
    delimitersToGuess?: readonly string[];
    newline?: string;
    /** Gives quotation marks no meaning. */
    fastMode?: boolean;
    /** The most rows to read. */
    preview?: number;
  }
  interface Result {
    data: string[][];
    errors: { type: 'Quotes' | 'Delimiter' }[];
    meta: { delimiter: string };
  }
  const Papa: { parse(text: string, config: Config): Result };
  export default Papa;
}
