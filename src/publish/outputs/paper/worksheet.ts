// A list on paper. A seed comes from the game's id, so a key that is printed later fits its sheet.
import { html, nothing, type TemplateResult } from 'lit';
import type { Side } from '../../../content/rules/faces.js';
import { parseItems, type Item } from '../../../content/rules/items.js';
import { Random } from '../../../engine/random.js';
import { ask, type List, type Question } from '../../../study/rules/list.js';
import type { StudyValues } from '../../../study/rules/options.js';
import { idOf, type GameSetup } from '../../game-setup.js';
import { titleOf } from '../title.js';
import { cardPages } from './cards.js';
import type { Sheet } from './parts.js';
import { crosswordSheets, searchSheets } from './puzzles.js';
import { renderQr, type Qr } from './qr.js';
import { choiceSheet, matchingSheet, writtenSheet } from './tests.js';
import { textsFor, type Texts } from './texts.js';

export const KINDS = ['matching', 'written', 'choice', 'cards', 'crossword', 'search'] as const;
type Kind = (typeof KINDS)[number];

export interface PaperOptions {
  readonly kind: Kind;
  readonly direction: StudyValues['direction'];
  /** Versions A and B, in different orders. */
  readonly hasVersions?: boolean;
  /** A word search lists prompts in place of its words. */
  readonly clues?: boolean;
  readonly qr?: Qr;
}

export interface Worksheet {
  /** Absent if no item suits this kind of sheet. */
  readonly pages?: TemplateResult;
  readonly leftOut: readonly Item[];
}

const isPrintable = (side: Side | undefined): boolean => Boolean(side?.text ?? side?.image);

function askAll(list: List, direction: PaperOptions['direction'], random: Random): Question[] {
  return list.map((item) =>
    ask(list, item, direction === 'both' ? random.below(2) === 1 : direction === 'backward'),
  );
}

/** B has A's questions, each in another place. */
function inOrderOf(version: string, questions: readonly Question[], seed: string): Question[] {
  const first = Random.fromSeed(seed).shuffle(questions);
  if (version === 'A') return first;
  const ring = Random.fromSeed(seed + version).shuffle(questions);
  const next = new Map(ring.map((question, place) => [question, ring[(place + 1) % ring.length]]));
  return first.map((question) => next.get(question) ?? question);
}

export function makeWorksheet(setup: GameSetup, options: PaperOptions): Worksheet {
  const { kind, hasVersions, qr, clues = false } = options;
  const texts = textsFor(setup.lang);
  const title = titleOf(setup);
  const items = parseItems(setup.items);
  const list = items.filter(
    ({ prompt, answer }) => isPrintable(prompt) && isPrintable(answer),
  ) as unknown as List;
  if (list.length === 0) return { leftOut: items };
  // Two columns to match, or a card's two sides, can't each hold both languages.
  const isOneWay = options.direction === 'both' && (kind === 'matching' || kind === 'cards');
  const direction = isOneWay ? 'forward' : options.direction;
  const id = idOf(setup);
  const questions = askAll(list, direction, Random.fromSeed(id));
  const bind = (pages: unknown, ...printed: (readonly Question[])[]): Worksheet => {
    const sets = printed.map((some) => new Set<Item>(some.map(({ item }) => item)));
    const leftOut = items.filter((item) => sets.some((set) => !set.has(item)));
    const paper = html`<div class="paper" lang=${texts.lang} dir=${texts.dir}>${pages}</div>`;
    return { pages: leftOut.length < items.length ? paper : undefined, leftOut };
  };

  if (kind === 'cards') {
    const pages = cardPages(questions, qr, texts.play).map(
      (cards, page) =>
        html`<article>
          <header class="brief">
            <h1><bdi>${title}</bdi></h1>
            ${page % 2 ? nothing : renderBlank(texts.name)}
          </header>
          ${cards}
        </article>`,
    );
    return bind(pages, questions);
  }

  function sheetsOf(version: string): Sheet[] {
    const seed = id + version;
    const directions = setup.attributes.directions === 'all' ? 'all' : 'easy';
    if (kind === 'crossword') return crosswordSheets(list, { seed, direction }, texts);
    if (kind === 'search') return searchSheets(list, { seed, direction, directions, clues });
    const make = { matching: matchingSheet, written: writtenSheet, choice: choiceSheet }[
      kind as 'choice'
    ];
    return make(inOrderOf(version, questions, id), Random.fromSeed(`${seed} options`));
  }

  const versions = (hasVersions ? ['A', 'B'] : ['A']).map((version) =>
    sheetsOf(version).map((sheet, place, { length }) => {
      const label = [hasVersions && version, length > 1 && `${place + 1}/${length}`]
        .filter(Boolean)
        .join(' · ');
      const heading = html`<h1>
        <bdi>${title}</bdi
        >${label ? html`<span class="version" dir="ltr">${label}</span>` : nothing}
      </h1>`;
      return { ...sheet, heading };
    }),
  );
  const sheets = versions.flat();
  const pages = [
    sheets.map(
      ({ heading, body, questions: own }) =>
        html`<article>
          ${renderHeader(heading, texts, texts[kind], own.length, qr)}${body}
        </article>`,
    ),
    sheets.map(
      ({ heading, key }) =>
        html`<article>
          <header class="brief">${heading}<b>${texts.key}</b></header>
          ${key}
        </article>`,
    ),
  ];
  return bind(pages, ...versions.map((own) => own.flatMap((sheet) => sheet.questions)));
}

const renderBlank = (label: string): TemplateResult =>
  html`<span class="blank">${label}<span class="line"></span></span>`;

const renderHeader = (
  heading: unknown,
  texts: Texts,
  task: string,
  points: number,
  qr?: Qr,
): TemplateResult => html`
  <header>
    <div>
      ${heading}
      <p class="blanks">
        ${renderBlank(texts.name)}${renderBlank(texts.date)}<span class="score" dir="ltr"
          >/ ${points}</span
        >
      </p>
      <p class="task">${task}</p>
    </div>
    ${
      qr
        ? html`<figure>
            ${renderQr(qr)}
            <figcaption>${texts.play}</figcaption>
          </figure>`
        : nothing
    }
  </header>
`;
