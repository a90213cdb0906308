import type { Item } from '../../content/rules/items.js';
import { fingerprint } from '../../publish/game-setup.js';
import { Listeners } from '../../store/listeners.js';
import type { Draft } from '../model/draft.js';
import { filledRows, signatureOf, textsOf } from '../model/rows.js';
import { swapMedia } from '../model/swap-media.js';
import { MEDIA, Records } from './records.js';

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
  /** Its markbook's texts, by their paths. */
  readonly results?: Readonly<Record<string, string>>;
}

/**
 * The kinds of record that a game has, each under `<kind>/<key>`. `binned` and `backedUp` hold the
 * time of the version that they are true of, so that any later edit ends them.
 */
const KINDS = ['summary', 'versions', 'binned', 'backedUp', 'results', MEDIA];
/** So many of a game's latest versions are kept whatever is in them. */
const RECENT_VERSIONS = 20;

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

/** All that an author has written or added in a draft. A switch that is on has no text. */
const writtenIn = ({ rows, typed, attributes, look }: Draft): (string | undefined)[] =>
  [...rows.map(signatureOf), typed, ...Object.values(attributes), look.logo?.image].filter(Boolean);

/** Every game of an author's, with its earlier versions. Only `emptyBin` parts with any work. */
export class Library {
  /** Called after each write in this tab, and by whoever hears of one in another. */
  readonly changes = new Listeners<'here' | 'elsewhere'>();
  readonly records = new Records(() => this.changes.call('here'));
  /** A large picture takes a while to name, and is saved at every key. */
  readonly #mediaNames = new Map<string, string>();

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
    const stored =
      summary && (await this.records.get<Version>(`versions/${key}/${summary.version}`));
    return stored && this.#withMedia(key, stored);
  }

  async versions(key: string): Promise<Version[]> {
    return this.#withMedia(key, await this.#storedVersions(key));
  }

  async #storedVersions(key: string): Promise<Version[]> {
    return [...(await this.records.under<Version>(`versions/${key}/`)).values()].sort(latestFirst);
  }

  async #withMedia<Stored>(key: string, stored: Stored): Promise<Stored> {
    const media = await this.records.under<string>(`${MEDIA}/${key}/`);
    return swapMedia(stored, (name) => media.get(name) ?? name);
  }

  /** A game keeps each embedded picture and sound once, and its versions have only their names. */
  #recordsOf(key: string, version: Version): Record<string, unknown> {
    const media: Record<string, string> = {};
    const stored = swapMedia(version, (source) => {
      if (!source.startsWith('data:')) return source;
      const name = this.#mediaNames.get(source) ?? fingerprint(source);
      this.#mediaNames.set(source, name);
      media[`${MEDIA}/${key}/${name}`] = source;
      return name;
    });
    return { ...media, [`versions/${key}/${version.name}`]: stored };
  }

  save(key: string, version: Version): Promise<void> {
    return this.records.set({
      ...this.#recordsOf(key, version),
      [`summary/${key}`]: summarize(version),
    });
  }

  /** Deletes each old version that has nothing which the next one lacks. */
  async prune(key: string): Promise<void> {
    const old = (await this.#storedVersions(key)).slice(RECENT_VERSIONS);
    const needless = old.filter(({ draft }, index) => {
      const next = old[index - 1]?.draft;
      const kept = new Set(next && writtenIn(next));
      return next?.id === draft.id && writtenIn(draft).every((each) => kept.has(each));
    });
    if (needless.length === 0) return;
    await this.records.deleteUnder(needless.map(({ name }) => `versions/${key}/${name}`));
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
    const games = await Promise.all(
      (await this.entries()).map(async ({ key, isBinned }) => ({
        key,
        isBinned,
        versions: await this.versions(key),
        results: Object.fromEntries(await this.records.under<string>(`results/${key}/`)),
      })),
    );
    // Another tab may have emptied the bin meanwhile.
    return games.filter(({ versions }) => versions.length > 0);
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
      const here = await this.#storedVersions(key);
      const missing = versions.filter(({ name, time }) =>
        here.every((version) => version.name !== name || version.time < time),
      );
      for (const version of missing) Object.assign(records, this.#recordsOf(key, version));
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
