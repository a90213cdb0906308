import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { button } from '../../design/button.js';
import { duplicate, merge, moveToBin, titleOf } from '../editing/games.js';
import type { Intake } from '../editing/intake.js';
import type { Entry } from '../library/library.js';
import { contentKindOf } from '../model/draft.js';
import { RECIPES, sampleOf, thumbnail } from '../model/starters.js';
import { addressOf } from './address.js';
import {
  chooseFiles,
  firstClickOnly,
  focusTitle,
  iconButton,
  textButton,
  valueOf,
} from './controls.js';
import { icon } from './icons.js';
import { LibraryView } from './library-view.js';

/** Only this many more are drawn at a time, so that a large library opens as quickly as a small one. */
const PAGE_GAMES = 24;

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** The library: every game, and the bin. */
export class MyGames extends LibraryView<readonly Entry[]> {
  declare intake: Intake;
  #search = '';
  #shown = PAGE_GAMES;
  /** The keys of the games to merge, in the order they were ticked. Absent unless merging. */
  #ticked: readonly string[] | undefined;

  protected read(): Promise<Entry[]> {
    return this.editor.library.entries();
  }

  protected override render(): unknown {
    if (!this.stored) return nothing;
    const games = this.stored.filter(({ isBinned }) => !isBinned);
    const binned = this.stored.filter(({ isBinned }) => isBinned);
    return html`
      ${games.length ? this.#renderGames(games) : this.#renderEmpty()}
      ${binned.length ? this.#renderBin(binned) : nothing}
    `;
  }

  #renderEmpty(): TemplateResult {
    const { editor } = this;
    const pictures = Object.keys(RECIPES)
      .slice(0, 3)
      .map((starter) => thumbnail(starter, sampleOf(editor.wording.starter(starter))[1]));
    return html`
      <div class="no-games">
        <div class="fan">${pictures}</div>
        <h3>${this.text('noGames')}</h3>
        <p class="help">${this.text('noGamesHelp')}</p>
        <div class="actions">${this.#renderNew()} ${this.#renderRestore()}</div>
      </div>
    `;
  }

  #renderNew(): TemplateResult {
    const label = html`${icon('plus')}${this.text('makeGame')}`;
    return button({ label, primary: true, onPress: () => this.editor.begin() });
  }

  #renderRestore(): TemplateResult {
    return textButton(this.text('restore'), () =>
      chooseFiles('.json', (files) => this.intake.takeFiles(files)),
    );
  }

  #renderGames(games: readonly Entry[]): TemplateResult {
    const wanted = fold(this.#search).split(/\s+/).filter(Boolean);
    const found = games.filter((entry) => {
      const words = wanted.length
        ? fold(`${titleOf(this.editor, entry)} ${this.#kindOf(entry)} ${entry.words}`)
        : '';
      return wanted.every((word) => words.includes(word));
    });
    const startMerging = (): void => {
      this.#update(() => (this.#ticked = []));
      void this.focusOn('.game input:enabled');
    };
    const left = found.length - this.#shown;
    const showMore = (): void => {
      const next = this.#shown + 1;
      this.#update(() => (this.#shown += PAGE_GAMES));
      void this.focusOn(`.game:nth-child(${next}) :is(a, input)`);
    };
    return html`
      <div class="actions tools">
        ${this.#renderNew()}
        <input
          type="search"
          aria-label=${this.text('search')}
          placeholder=${this.text('search')}
          @input=${(event: Event) => this.#update(() => (this.#search = valueOf(event)))}
        />
        ${games.length > 1 && !this.#ticked ? textButton(this.text('mergeLists'), startMerging) : nothing}
        ${this.#renderRestore()}
      </div>
      <builder-backup .editor=${this.editor}></builder-backup>
      <p class="help" role="status">
        ${wanted.length ? this.text('found', { count: found.length }) : nothing}
      </p>
      <ul class="my-games">
        ${repeat(
          found.slice(0, this.#shown),
          ({ key }) => key,
          (entry) => this.#renderGame(entry),
        )}
      </ul>
      ${left > 0 ? button({ id: 'more-games', label: this.text('moreGames', { count: left }), onPress: showMore }) : nothing}
      ${this.#ticked ? this.#renderMerge() : nothing}
    `;
  }

  #kindOf({ starter }: Entry): string {
    return titleOf(this.editor, { starter, title: undefined });
  }

  #describe(entry: Entry): string {
    const kind = contentKindOf(entry.game);
    const size = kind && this.text(`${kind}Count`, { count: entry.count });
    return [entry.title && this.#kindOf(entry), size].filter(Boolean).join(' · ');
  }

  #renderGame(entry: Entry): TemplateResult {
    const { editor } = this;
    const { key, starter, first, time } = entry;
    const title = titleOf(editor, entry);
    const remove = firstClickOnly(() => {
      moveToBin(editor, entry);
      focusTitle();
    });
    const actions = html`
      ${iconButton(
        'copy',
        this.text('duplicate', { title }),
        firstClickOnly(() => duplicate(editor, entry)),
      )}
      ${iconButton('bin', this.text('moveToBin', { title }), remove)}
    `;
    const name = this.#ticked
      ? html`<label for="merge-${key}">${title}</label>`
      : html`<a href=${addressOf({ key, page: 'content' })}>${title}</a>`;
    return html`
      <li class="game">
        ${thumbnail(starter, first)}
        <h3 dir="auto">${name}</h3>
        <p class="help">${this.#describe(entry)}</p>
        <div class="game-foot">
          <span class="help">${editor.wording.date(time)}</span>
          ${this.#ticked ? this.#renderTick(entry) : actions}
        </div>
      </li>
    `;
  }

  get #toMerge(): Entry[] {
    return (this.#ticked ?? []).flatMap(
      (ticked) => this.stored?.find(({ key }) => key === ticked) ?? [],
    );
  }

  /** Only lists of one kind go together. */
  #renderTick({ key, game }: Entry): TemplateResult {
    const ticked = this.#ticked ?? [];
    const kind = contentKindOf(game);
    const isTicked = ticked.includes(key);
    const toggle = (): void =>
      this.#update(
        () => (this.#ticked = isTicked ? ticked.filter((each) => each !== key) : [...ticked, key]),
      );
    return html`<input
      id="merge-${key}"
      type="checkbox"
      ?disabled=${!kind || this.#toMerge.some((other) => contentKindOf(other.game) !== kind)}
      .checked=${live(isTicked)}
      @change=${toggle}
    />`;
  }

  #renderMerge(): TemplateResult {
    const entries = this.#toMerge;
    const cancel = (): void => {
      this.#update(() => (this.#ticked = undefined));
      focusTitle();
    };
    return html`
      <div class="actions merging">
        <p class="help">${this.text('mergeHelp')}</p>
        ${textButton(this.text('cancel'), cancel)}
        ${button({
          label: this.text('merge'),
          primary: true,
          unavailable: entries.length < 2,
          onPress: () => merge(this.editor, entries),
        })}
      </div>
    `;
  }

  #renderBin(binned: readonly Entry[]): TemplateResult {
    const { editor } = this;
    const count = binned.length;
    const empty = (): void => {
      if (!confirm(this.text('emptyBinQuestion', { count }))) return;
      editor.tell(undefined);
      void editor.library.emptyBin(binned);
      focusTitle();
    };
    const line = (entry: Entry): TemplateResult => {
      const title = titleOf(editor, entry);
      const putBack = (): void => {
        void editor.library.setBinned(entry, false);
        editor.tell({ text: this.text('putBackDone', { title }) });
        focusTitle();
      };
      return html`
        <li>
          <div>
            <b dir="auto">${title}</b>
            <p class="help">${this.#describe(entry)} · ${editor.wording.date(entry.time)}</p>
          </div>
          ${textButton(this.text('putBack'), putBack)}
        </li>
      `;
    };
    return html`
      <details class="fold bin">
        <summary>${this.text('bin', { count })}</summary>
        <ul class="lines">
          ${binned.map(line)}
        </ul>
        <div class="actions">
          <p class="help">${this.text('binHelp')}</p>
          ${button({ label: this.text('emptyBin'), onPress: empty })}
        </div>
      </details>
    `;
  }

  #update(change: () => unknown): void {
    change();
    this.requestUpdate();
  }
}
