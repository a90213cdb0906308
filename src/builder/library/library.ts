import type { Item } from '../../content/rules/items.js';
import { Listeners } from '../../store/listeners.js';
import type { Draft } from '../model/draft.js';
import { filledRows, textsOf } from '../model/rows.js';
import { Records } from './records.js';

/** A game as it stood at some time. Only the tab that began a version ever writes to it. */
export interface Version {
  readonly name: string;
  readonly time: number;
  readonly draft: Draft;
}

/** What My games needs of a game's latest version, so that it opens without reading any list. */
interface Summary extends Pick<Draft, 'id' | 'game' | 'starter'> {
  readonly version: string;
  readonly time: number;
  readonly title: string | undefined;
  readonly count: number;
  readonly first: Item | undefined;
  readonly words: string;
}

export interface Entry extends Summary {
  /** Its place in the library. Unlike its `id`, this stays when it is given a whole new list. */
  readonly key: string;
  readonly isBinned: boolean;
  readonly isBackedUp: boolean;
}

/** All that the library has of one game. */
export interface WholeGame extends Pick<Entry, 'key' | 'isBinned'> {
  /** The latest is first. */
  readonly versions: readonly Version[];
  /** Its markbooks' texts, by their paths. */
  readonly results?: Readonly<Record<string, string>>;
}

/**
 * The kinds of record that a game has, each under `<kind>/<key>`. `binned` and `backedUp` hold the
 * time of the version that they are true of, so that any later edit ends them.
 */
const KINDS = ['summary', 'versions', 'binned', 'backedUp', 'results'];

function summarize({ name, time, draft }: Version): Summary {
  const { id, game, starter, attributes } = draft;
  const rows = filledRows(draft.rows);
  const [first] = rows.map(({ prompt, answer }) => ({
    prompt: { text: prompt.text ?? prompt.alt },
    answer: answer && { text: answer.text ?? answer.alt },
  }));
  const title = attributes.heading?.trim() || undefined;
  const words = rows.flatMap(textsOf).join('\n');
  return { id, game, starter, version: name, time, title, count: rows.length, first, words };
}

const latestFirst = (one: { time: number }, other: { time: number }): number =>
  other.time - one.time;

/** Every game of an author's, with its earlier versions. Only `emptyBin` deletes anything. */
export class Library {
  /** Called after each write in this tab, and by whoever hears of one in another. */
  readonly changes = new Listeners<'here' | 'elsewhere'>();
  readonly records = new Records(() => this.changes.call('here'));

  async entries(): Promise<Entry[]> {
    const [summaries, binned, backedUp] = await Promise.all([
      this.records.under<Summary>('summary/'),
      this.records.under<number>('binned/'),
      this.records.under<number>('backedUp/'),
    ]);
    return Array.from(summaries, ([key, summary]) => ({
      ...summary,
      key,
      isBinned: binned.get(key) === summary.time,
      isBackedUp: backedUp.get(key) === summary.time,
    })).sort(latestFirst);
  }

  async latest(key: string): Promise<Version | undefined> {
    const summary = await this.records.get<Summary>(`summary/${key}`);
    return summary && this.records.get(`versions/${key}/${summary.version}`);
  }

  async versions(key: string): Promise<Version[]> {
    return [...(await this.records.under<Version>(`versions/${key}/`)).values()].sort(latestFirst);
  }

  save(key: string, version: Version): Promise<void> {
    return this.records.set({
      [`versions/${key}/${version.name}`]: version,
      [`summary/${key}`]: summarize(version),
    });
  }

  setBinned({ key, time }: Pick<Entry, 'key' | 'time'>, isBinned: boolean): Promise<void> {
    return this.records.set({ [`binned/${key}`]: isBinned && time });
  }

  /** Spares any of these that another tab has since edited or put back. */
  async emptyBin(shown: readonly Entry[]): Promise<void> {
    const doomed = (await this.entries()).filter(
      ({ key, isBinned }) => isBinned && shown.some((entry) => entry.key === key),
    );
    await this.records.deleteUnder(
      doomed.flatMap(({ key }) => KINDS.map((kind) => `${kind}/${key}`)),
    );
  }

  async wholeGames(): Promise<WholeGame[]> {
    return Promise.all(
      (await this.entries()).map(async ({ key, isBinned }) => ({
        key,
        isBinned,
        versions: await this.versions(key),
        results: Object.fromEntries(await this.records.under<string>(`results/${key}/`)),
      })),
    );
  }

  markBackedUp(games: readonly WholeGame[]): Promise<void> {
    const marks = games.map(({ key, versions }) => [`backedUp/${key}`, versions[0]?.time]);
    return this.records.set(Object.fromEntries(marks));
  }

  /** Adds what is missing here. A game that was edited since keeps its later work on top. */
  async restore(games: readonly WholeGame[]): Promise<void> {
    const records: Record<string, unknown> = {};
    for (const { key, isBinned, versions, results = {} } of games) {
      const marked = await this.records.under(`results/${key}/`);
      for (const [path, text] of Object.entries(results)) {
        if (!marked.has(path)) records[`results/${key}/${path}`] = text;
      }
      const here = await this.versions(key);
      const missing = versions.filter(({ name, time }) =>
        here.every((version) => version.name !== name || version.time < time),
      );
      for (const version of missing) records[`versions/${key}/${version.name}`] = version;
      const [latest] = [...here, ...missing].sort(latestFirst) as [Version];
      if (latest !== here[0]) records[`summary/${key}`] = summarize(latest);
      const hasAllResults = [...marked.keys()].every((path) => path in results);
      if (latest.time === versions[0]?.time && hasAllResults)
        records[`backedUp/${key}`] = latest.time;
      if (!isBinned || here.length === 0) records[`binned/${key}`] = isBinned && latest.time;
    }
    await this.records.set(records);
  }
}
