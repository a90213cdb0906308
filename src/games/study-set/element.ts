import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import type { Properties } from '../../design/configurable-element.js';
import { readout } from '../../design/readout.js';
import { afterPaint } from '../../element/after-paint.js';
import type { EndingLook } from '../../features/ending/look.js';
import { Localizer } from '../../language/localizer.js';
import { formatPercent } from '../../language/messages.js';
import type { SharedKey } from '../../locales/shared.js';
import { texts as en } from '../../locales/en/study-set.js';
import { texts as ptBR } from '../../locales/pt-BR/study-set.js';
import { ListElement } from '../../study/list-element.js';
import type { List } from '../../study/rules/list.js';
import type { Report } from '../../study/rules/report.js';
import { fitOf, type StudyGame } from '../meta.js';
import { STUDY_GAMES } from '../study-games.js';
import { SetController } from './controller.js';
import { OpenGame, type OfferedElement } from './open-game.js';
import { setOptions } from './options.js';
import { setRules, type SetTypes } from './rules.js';
import { renderBox, renderKnown } from './shelf.js';
import type { SetState } from './store.js';
import { styles } from './styles.js';

const suitedGames = new WeakMap<List, StudyGame[]>();

function gamesFor(list: List): StudyGame[] {
  const lang = list[0]?.answer.lang ?? '';
  const games =
    suitedGames.get(list) ?? STUDY_GAMES.filter(({ content }) => fitOf(content, list, lang).suits);
  suitedGames.set(list, games);
  return games;
}

/**
 * A menu of games over one list, with the player's progress and one grade.
 *
 * @tag study-set
 *
 * @csspart progress - The bar that shows how much of the list is known.
 * @csspart known - The count of the items that are known.
 * @csspart games - The shelf.
 * @csspart game - Each game on it, a button.
 * @csspart game-next - The game to play next.
 * @csspart game-done - A game that has been finished.
 * @csspart back - The button that leads from a game back to the menu.
 *
 * @cssprop --fl-set-surface - The menu's background, in place of `--fl-surface`.
 * @cssprop --fl-set-text - The menu's text colour, in place of `--fl-text`.
 * @cssprop --fl-set-accent - The menu's progress and main button, in place of `--fl-accent`.
 */
export class StudySet extends ListElement<SetTypes, keyof typeof en, OfferedElement | null> {
  static override styles = [ListElement.styles, styles];
  static override options = { ...setRules.options, ...setOptions };

  readonly #set = new SetController(this, this.settings);
  protected readonly dictionaries = { en, 'pt-BR': ptBR };
  readonly #titles = new Map(
    STUDY_GAMES.map((offer) => [
      offer,
      new Localizer<'title'>(this, () => ({ sections: [offer.tag], dictionaries: [offer.titles] })),
    ]),
  );
  #open: OpenGame | undefined;
  /** The game that was last chosen, and how fetching it has gone. */
  #chosen: { readonly tag: string; status?: 'loading' | 'failed' } | undefined;
  /** The element that has been in the page. A new one is handed the focus. */
  #shown: OfferedElement | null = null;

  /** The element of the game in play; `null` at the menu, and until that game has loaded. */
  get game(): OfferedElement | null {
    return this.state.open ? (this.#open?.element ?? null) : null;
  }

  /** Each item's result in the latest finished test: `grade`, `seconds` and `items`. */
  get report(): Report {
    return this.#set.report;
  }

  /** Opens one of the games on offer, where the player left it. Returns `false` for any other tag. */
  open(tag: string): boolean {
    if (!this.#offers.some((offer) => offer.tag === tag)) return false;
    this.#chosen = { tag };
    this.requestUpdate();
    if (this.state.open !== tag) this.close();
    const isOpen = this.state.open === tag || this.#set.open(tag);
    this.#syncOpenGame();
    return isOpen;
  }

  /** Goes back to the menu. Returns `false` if no game is open. */
  close(): boolean {
    const { open } = this.state;
    this.#chosen ??= open ? { tag: open } : undefined;
    return this.#set.close(this.#open?.element.report);
  }

  override focus(options?: FocusOptions): void {
    if (this.#shown) this.#shown.focus(options);
    else super.focus(options);
  }

  protected override get controller(): SetController {
    return this.#set;
  }

  protected override get isPlayingOn(): boolean {
    return this.state.open !== null;
  }

  protected override get isResultNeeded(): boolean {
    return true;
  }

  protected override renderReadouts({ score, total }: SetState): unknown {
    return readout(
      this.text('knownCount'),
      this.text('roundOf', { round: score, rounds: total }),
      'known',
    );
  }

  protected renderStage(state: SetState): unknown {
    const { game } = this;
    if (game) {
      const back = this.text('back');
      // The menu has the form, and a pupil who leaves before it has no code.
      const isToHandIn = this.handIn && super.isResultNeeded;
      const onward = isToHandIn ? this.text('handIn' as SharedKey) : back;
      this.#open?.renderWaysBack(back, onward, () => this.close());
      return game;
    }
    const offers = this.#offers;
    const next = this.#nextGame(state);
    return html`
      ${renderKnown(state.score, state.almost, state.total)}
      <ul part="games" data-count=${offers.length}>
        ${offers.map((offer) => this.#renderBox(offer, state, offer === next))}
      </ul>
    `;
  }

  protected renderStatus({ open, games, misses, score, total }: SetState): unknown {
    if (open) {
      const status = this.#chosen?.status;
      return this.#open || !status ? nothing : this.text(status);
    }
    if (misses) return this.text('missesFirst', { count: misses });
    if (score === total) return this.text('allKnown');
    return this.text(Object.keys(games).length ? 'choose' : 'begin', { count: total });
  }

  protected renderControls(state: SetState): unknown {
    const { open, games } = state;
    const next = this.#nextGame(state);
    if (this.#open || !next) return nothing;
    const name = this.#titleOf(next);
    const isBegun = games[next.tag] && !games[next.tag]?.finished;
    return [
      Object.keys(games).length && !open ? this.renderRestart() : nothing,
      button({
        label: this.text(isBegun ? 'resume' : 'play', { name }),
        onPress: () => this.open(next.tag),
        primary: true,
      }),
    ];
  }

  protected override describeScore(): string {
    const { score, total } = this.state;
    return this.report.grade === null
      ? this.text('practised')
      : this.text('knowsOf', { right: score, count: total });
  }

  protected override describeEnding({ score, total }: SetState): EndingLook<SetTypes> {
    const { list, tested } = this.#set.match.game;
    if (tested.length === 0) return { keepsStage: true };
    return {
      keepsStage: true,
      countsUnseen: true,
      figure: this.text('roundOf', { round: score, rounds: total }),
      review: this.renderReview(list, tested),
    };
  }

  protected override update(changed: PropertyValues): void {
    this.#syncOpenGame();
    super.update(changed);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { game } = this;
    this.renderRoot.querySelector('.base')?.toggleAttribute('data-in-game', !!game);
    if (game && game !== this.#shown && this.shadowRoot?.activeElement) {
      // Orca ignores a focus that comes together with the removal of the shelf.
      afterPaint(() => game.focus({ preventScroll: true }));
    }
    this.#shown = game;
  }

  /** Makes the element of the game that is open, or brings it up to date. */
  #syncOpenGame(): void {
    const { sitting, state } = this.#set;
    const offer = STUDY_GAMES.find(({ tag }) => tag === state.open);
    if (!sitting || !offer || !this.#isLoaded(offer)) {
      this.#open = undefined;
      return;
    }
    if (this.#open?.offer !== offer || this.#open.seed !== sitting.seed) {
      // A set with no test among its games has no grade, but still comes to an end.
      const endsRound = offer.content.isTest ?? !this.#offers.some(({ content }) => content.isTest);
      this.#open = new OpenGame(this.#set, offer, sitting.seed, endsRound);
    }
    const { direction, mode, speak, sound } = this;
    this.#open.follow(sitting, { direction, mode, speak, sound });
  }

  get #offers(): StudyGame[] {
    const { list } = this.#set.match.game;
    return (
      this.games?.flatMap((tag) => STUDY_GAMES.filter((offer) => offer.tag === tag)) ??
      gamesFor(list)
    );
  }

  /** A game that was left, or else the first that hasn't been played, or else a test of what isn't known. */
  #nextGame(state: SetState): StudyGame | undefined {
    const { games, score, total } = state;
    const offers = this.#offers;
    const tests = offers.filter(({ content }) => content.isTest);
    if (this.#isShut(state) || score === total) return undefined;
    return (
      offers.find(({ tag }) => games[tag]?.answered && !games[tag].finished) ??
      offers.find(({ tag }) => !games[tag]?.finished) ??
      tests[0]
    );
  }

  #isShut({ finished }: SetState): boolean {
    return finished && !!this.rounds;
  }

  #titleOf(offer: StudyGame): string {
    return this.#titles.get(offer)?.text('title') ?? offer.tag;
  }

  /** Fetches a game that isn't here. After a failure, the player's next press tries again. */
  #isLoaded({ tag, load }: StudyGame): boolean {
    if (customElements.get(tag)) return true;
    const chosen = (this.#chosen = this.#chosen?.tag === tag ? this.#chosen : { tag });
    if (chosen.status) return false;
    chosen.status = 'loading';
    void load()
      .catch((error: Error) => {
        chosen.status = 'failed';
        this.#set.fail('remote', error.message);
      })
      .then(() => this.requestUpdate());
    return false;
  }

  /** A finished test's grade, or else how far a game has come. Nothing for one that isn't begun. */
  #describeProgress({ tag, content }: StudyGame, { games, total }: SetState): string | undefined {
    const { answered = 0, grade = null, finished } = games[tag] ?? {};
    if (finished && content.isTest && grade !== null)
      return formatPercent(grade, this.localizer.locale);
    if (finished) return this.text('answered');
    return answered ? this.text('roundOf', { round: answered, rounds: total }) : undefined;
  }

  #renderBox(offer: StudyGame, state: SetState, isNext: boolean): TemplateResult {
    const { tag, content, thumbnail } = offer;
    const kind = this.text(content.isTest ? 'test' : 'practice');
    const done = this.#describeProgress(offer, state);
    return renderBox({
      tag,
      title: this.#titleOf(offer),
      picture: thumbnail(),
      progress: state.games[tag],
      caption: done ? `${kind} · ${done}` : kind,
      flag: isNext ? this.text('upNext') : undefined,
      hasFocus: tag === this.#chosen?.tag,
      isBusy: tag === state.open && this.#chosen?.status === 'loading',
      isShut: this.#isShut(state),
      onPress: () => this.open(tag),
    });
  }
}

export interface StudySet extends Properties<typeof setOptions> {}
