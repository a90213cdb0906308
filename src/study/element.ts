import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { readChildrenAsFaces } from '../content/child-faces.js';
import type { FaceInput, Side } from '../content/rules/faces.js';
import {
  asFace,
  otherShapeOption,
  toFaces,
  toItems,
  type ItemInput,
} from '../content/rules/items.js';
import { FaceView } from '../content/view/face.js';
import { faceStyles } from '../content/view/face.styles.js';
import { button } from '../design/button.js';
import { readout } from '../design/readout.js';
import type { Controller } from '../element/game-controller.js';
import { GameElement } from '../element/game-element.js';
import { toggle, type OptionTable } from '../engine/options.js';
import type { State } from '../engine/rules.js';
import type { EndingLook } from '../features/ending/look.js';
import { nearestLang } from '../language/nearest-lang.js';
import { texts as en } from '../locales/en/study.js';
import { texts as ptBR } from '../locales/pt-BR/study.js';
import type { CheckedItem } from '../content/rules/items.js';
import type { StudyValues } from './rules/options.js';
import type { Report } from './rules/report.js';
import { missesOf } from './rules/study-rules.js';
import type { OwnTypes, StudyTypes } from './rules/types.js';
import type { StudyStore } from './store/study-store.js';
import { listenButton } from './view/listen-button.js';
import { renderReview, type Reviewed } from './view/review.js';
import { reviewStyles } from './view/review.styles.js';
import { studyStyles } from './view/study.styles.js';
import { Voice } from './view/voice.js';

export type StudyKey = keyof typeof en;

/**
 * The base of a game over a list. It reads the list, shows and sounds its faces, and gives the game
 * its progress, its review and its report. A subclass supplies `game`, `dictionaries`,
 * `renderBoard` and `renderStatus`.
 *
 * @fires game-end - A round's result has been shown. `detail` has `round`, `outcome`, `final` and `grade`; the final one has `report`.
 *
 * @slot - The author's list: a table with a prompt and its answer in each row.
 *
 * @csspart progress - The bar that fills as the list is played.
 * @csspart answered - The count of the items that have been dealt with.
 * @csspart listen - A button that plays or says a face.
 * @csspart next - The button that deals the next round.
 * @csspart practise - The ending's button that goes through the misses again.
 * @csspart review - The ending's list of the items that were played.
 * @csspart review-pair - One item in the review.
 * @csspart review-hard - An item in the review that was missed.
 * @csspart review-known - An item in the review that wasn't.
 */
export abstract class StudyElement<
  Own extends OwnTypes = OwnTypes,
  Key extends string = string,
> extends GameElement<StudyTypes<Own>, Key, StudyKey> {
  static override styles: CSSResultGroup = [
    GameElement.styles,
    faceStyles,
    studyStyles,
    reviewStyles,
  ];
  static override options: OptionTable = {
    faces: otherShapeOption,
    speak: { ...toggle(false), help: 'Says each face that has no recording, in its language.' },
  };
  static override moves = ['next', 'practise', 'stopPractice'];

  /** The list, of up to 1,000 items, in place of the children. */
  declare items: readonly ItemInput[] | null;

  protected abstract override readonly game: Controller<StudyStore<Own>>;
  protected override readonly family = { section: 'study', dictionaries: { en, 'pt-BR': ptBR } };

  // These reach the game only when they are used, as a subclass makes it after this class is set up.
  readonly #reporter = {
    refresh: (): void => this.game.refresh(),
    fail: (...problem: Parameters<StudyStore<Own>['fail']>): void => this.game.fail(...problem),
  };
  readonly #faces = new FaceView(this, this.#reporter);
  protected readonly voice = new Voice(this, this.#reporter, this.#faces.broken, (side) => ({
    ...side,
    lang: side.lang ?? (nearestLang(this) || this.localizer.language),
  }));

  constructor() {
    super();
    readChildrenAsFaces(this, this.settings, { pairs: true });
  }

  /** The same list as faces, of which each two share a `pair`. */
  get faces(): readonly FaceInput[] | null {
    return this.items && toFaces(this.items as readonly CheckedItem[]);
  }

  set faces(faces: readonly FaceInput[] | null) {
    this.items = Array.isArray(faces) ? toItems(faces.map(asFace)) : (faces as null);
  }

  /** How each item went at its first attempt: `grade`, `seconds` and `items`. */
  get report(): Report {
    return this.game.report;
  }

  /** This round's cards or choices. */
  protected abstract renderBoard(state: State<StudyTypes<Own>>): unknown;

  /** A face's words, picture or sound. It takes the height that it needs. */
  protected renderFace(side: Side): TemplateResult {
    const name = this.nameOf(side);
    const isSound = !side.text && !side.image;
    return html`${this.#faces.render(side, name)}${isSound ? html`<span class="unseen">${name}</span>` : nothing}`;
  }

  /** A face in words. A file's name isn't used, as it often gives the answer away. */
  protected nameOf({ text, alt, image }: Side): string {
    return text ?? alt ?? this.text(image ? 'aPicture' : 'aSound');
  }

  /** A button that plays or says a face, if that can be done. */
  protected renderListen(side: Side): unknown {
    if (!this.voice.canPlay(side)) return nothing;
    const label = this.text('listen', { name: this.nameOf(side) });
    return listenButton(label, () => this.voice.play(side));
  }

  protected renderStage(state: State<StudyTypes<Own>>): TemplateResult {
    const { answered, total, round, phase, practising } = state;
    const rounds = practising ? null : this.rounds;
    const share = rounds ? (round - Number(phase === 'playing')) / rounds : answered / total;
    // The next round's pictures too, so that none is late and no request gives an answer away.
    const { questions, waiting } = this.game.match.game;
    for (const { prompt, answer } of [...questions, ...waiting.slice(0, questions.length)]) {
      for (const side of [prompt, answer]) this.#faces.preload(side);
    }
    return html`
      <div class="progress" part="progress"><i .style=${`scale:${share} 1`}></i></div>
      ${this.renderBoard(state)}
    `;
  }

  protected override renderReadouts(state: State<StudyTypes<Own>>): unknown {
    const { answered, total, practising } = state;
    if (this.rounds && !practising) return nothing;
    const count = this.text('roundOf', { round: answered, rounds: total });
    return readout(this.text(practising ? 'practice' : 'answered'), count, 'answered');
  }

  protected renderControls({ phase, practising }: State<StudyTypes<Own>>): unknown {
    return [
      practising
        ? button({ label: this.text('stopPractice'), onPress: () => this.stopPractice() })
        : nothing,
      phase === 'over'
        ? button({
            label: this.text('next'),
            onPress: () => this.next(),
            primary: true,
            part: 'next',
          })
        : nothing,
    ];
  }

  protected override get isPlayingOn(): boolean {
    return this.game.match.game.isPractice;
  }

  protected override describeScore(): string {
    const count = this.game.match.game.attempts.length;
    return this.text('knewOf', { right: this.state.score, count });
  }

  protected override describeEnding({
    score,
  }: State<StudyTypes<Own>>): EndingLook<StudyTypes<Own>> {
    const study = this.game.match.game;
    const count = missesOf(study).length;
    const practise = button({
      label: this.text('practise', { count }),
      onPress: () => this.practise(),
      primary: true,
      part: 'practise',
    });
    const review = renderReview(this.#reviewed(), {
      voice: this.voice,
      face: (side) => this.renderFace(side),
      name: (side) => this.nameOf(side),
      text: (key, params) => this.text(key, params),
    });
    return {
      figure: this.text('roundOf', { round: score, rounds: study.attempts.length }),
      review: html`${count ? practise : nothing}${review}`,
    };
  }

  #reviewed(): Reviewed[] {
    const { list, attempts } = this.game.match.game;
    const byId = new Map(attempts.map((attempt) => [attempt.id, attempt]));
    return list.flatMap(({ id, prompt, answer, note }) => {
      const attempt = byId.get(id);
      if (!attempt) return [];
      const isHard = attempt.outcome !== 'right';
      const given = attempt.given && html`${this.text('yourAnswer')} <bdi>${attempt.given}</bdi>`;
      const remarks = isHard ? [given, note && html`<span dir="auto">${note}</span>`] : [];
      return { faces: [prompt, answer], isHard, remarks: remarks.filter(Boolean) };
    });
  }
}

export interface StudyElement<Own extends OwnTypes> extends Pick<
  StudyStore<Own>,
  'next' | 'practise' | 'stopPractice'
> {
  direction: StudyValues['direction'];
  order: StudyValues['order'];
  speak: boolean;
}
