// A game's results in the library. They are stored data, as texts under `results/<key>/`:
//   code/<code>    when it was added, or nothing once the teacher has removed it
//   list/<number>  the JSON of a list as it was handed out, in which a code's outcomes have their words
//   name/<name>    the pupil whom the teacher says that a typed name stands for
//   class/         the class's names, as they were typed
import { faceName } from '../../content/rules/faces.js';
import { listIdOf } from '../../engine/results/code.js';
import { readResults, type ReadResult } from '../../engine/results/read-results.js';
import type { GameSetup } from '../../publish/game-setup.js';
import type { Library } from './library.js';

export interface Word {
  readonly id: string;
  readonly prompt: string;
  readonly answer: string;
}

export interface Marks {
  /** In the order that they were added. */
  readonly results: readonly ReadResult[];
  readonly removed: readonly ReadResult[];
  readonly lists: ReadonlyMap<string, readonly Word[]>;
  readonly identities: ReadonlyMap<string, string>;
  readonly classNames: string;
}

/** As a game's report has them. */
export const wordsOf = ({ items }: GameSetup): Word[] =>
  items.map(({ prompt, answer = prompt, id = faceName(prompt) }) => ({
    id,
    prompt: faceName(prompt),
    answer: faceName(answer),
  }));

/** Games that have no list are told apart by their tags. */
export const listNameOf = ({ outcomes, list, game }: ReadResult): string =>
  outcomes.length ? `${list}` : game;

export function listNameIn(setup: GameSetup): string {
  return setup.items.length ? `${listIdOf(wordsOf(setup))}` : setup.game;
}

export class Markbook {
  /** @param key The game's place in the library. */
  constructor(
    private readonly library: Library,
    readonly key: string,
  ) {}

  /** The classes of all games, as they were typed. */
  static async classes(library: Library): Promise<string[]> {
    const all = [...(await library.records.under<string>('results/'))];
    return [
      ...new Set(all.flatMap(([path, text]) => (/^\w+\/class\/$/.test(path) && text.trim()) || [])),
    ];
  }

  get #prefix(): string {
    return `results/${this.key}/`;
  }

  async read(): Promise<Marks> {
    const all = [...(await this.library.records.under<string>(this.#prefix))];
    const under = (kind: string): [string, string][] =>
      all.flatMap(([path, text]) =>
        path.startsWith(kind) ? [[path.slice(kind.length), text]] : [],
      );
    const codes = under('code/').sort(([, one], [, other]) => Number(one) - Number(other));
    const read = (isKept: boolean): ReadResult[] =>
      readResults(codes.flatMap(([code, added]) => (Boolean(added) === isKept ? code : [])).join())
        .results;
    return {
      results: read(true),
      removed: read(false),
      lists: new Map(under('list/').map(([name, json]) => [name, parseWords(json)])),
      identities: new Map(under('name/')),
      classNames: under('class/')[0]?.[1] ?? '',
    };
  }

  /** Gives those that were new. One that the teacher has removed stays so when a chat is pasted again. */
  async add(results: readonly ReadResult[]): Promise<ReadResult[]> {
    const known = await this.library.records.under(`${this.#prefix}code/`);
    const fresh = results.filter(({ code }) => !known.has(code));
    await this.setKept(fresh, true);
    return fresh;
  }

  setKept(results: readonly ReadResult[], isKept: boolean): Promise<void> {
    const now = Date.now();
    return this.#write(
      results.map(({ code }, index) => [
        `code/${code}`,
        isKept ? `${now + index / results.length}` : '',
      ]),
    );
  }

  async noteList(setup: GameSetup): Promise<void> {
    const [path, json] = [`list/${listNameIn(setup)}`, JSON.stringify(wordsOf(setup))];
    if ((await this.library.records.get(this.#prefix + path)) !== json)
      await this.#write([[path, json]]);
  }

  identify(typed: string, pupil: string): Promise<void> {
    return this.#write([[`name/${typed}`, pupil]]);
  }

  setClassNames(names: string): Promise<void> {
    return this.#write([['class/', names]]);
  }

  async #write(texts: readonly [path: string, text: string][]): Promise<void> {
    if (texts.length === 0) return;
    const records = texts.map(([path, text]) => [this.#prefix + path, text]);
    // No backup holds this, and emptying the bin mustn't take it by surprise.
    const marks = { [`backedUp/${this.key}`]: false, [`binned/${this.key}`]: false };
    await this.library.records.set({ ...Object.fromEntries(records), ...marks });
  }
}

/** It may come from a damaged backup. */
function parseWords(json: string): Word[] {
  try {
    const words = JSON.parse(json) as Word[];
    return words.map(({ id, prompt, answer }) => ({
      id,
      prompt: `${prompt}`,
      answer: `${answer}`,
    }));
  } catch {
    return [];
  }
}
