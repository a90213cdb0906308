import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import type { FaceInput, Side } from '../content/rules/faces.js';
import {
  asFace,
  otherShapeOption,
  toFaces,
  toItems,
  type CheckedItem,
  type ItemInput,
} from '../content/rules/items.js';
import { FaceView } from '../content/view/face.js';
import { faceStyles } from '../content/view/face.styles.js';
import { readChildrenAsFaces } from '../content/watch-children.js';
import { addStyles } from '../design/styled-element.js';
import type { GameController } from '../element/game-controller.js';
import { GameElement } from '../element/game-element.js';
import type { ErrorCode } from '../engine/events.js';
import type { OptionTable } from '../engine/options.js';
import type { GameTypes } from '../engine/rules.js';
import { handInOption } from '../features/options.js';
import { nearestLang } from '../language/nearest-lang.js';
import { Loader } from '../loading/loader.js';
import { texts as en } from '../locales/en/study.js';
import { texts as ptBR } from '../locales/pt-BR/study.js';
import type { List } from './rules/list.js';
import { speakOption } from './rules/options.js';
import type { Attempt } from './rules/report.js';
import { listenButton } from './view/listen-button.js';
import type { Reviewed } from './view/review.js';
import { reviewModule } from './view/review.on-demand.js';
import { studyStyles } from './view/study.styles.js';
import { Voice } from './view/voice.js';

export type StudyKey = keyof typeof en;

/**
 * The base of an element that takes a list. It reads the list, and shows, sounds and reviews its faces.
 *
 * @slot - The author's list: a table with a prompt and its answer in each row.
 *
 * @csspart listen - A button that plays or says a face.
 * @csspart review - The ending's list of the items that were played.
 * @csspart review-pair - One item in the review.
 * @csspart review-hard - An item in the review that was missed.
 * @csspart review-known - An item in the review that wasn't.
 */
export abstract class ListElement<
  Types extends GameTypes = GameTypes,
  Key extends string = string,
  Game = GameController<Types>,
> extends GameElement<Types, Key, StudyKey, Game> {
  static override styles: CSSResultGroup = [GameElement.styles, faceStyles, studyStyles];
  static override options: OptionTable = {
    faces: otherShapeOption,
    handIn: handInOption,
    speak: speakOption,
  };

  /** The list, of up to 1,000 items, in place of the children. */
  declare items: readonly ItemInput[] | null;

  protected override readonly family = { section: 'study', dictionaries: { en, 'pt-BR': ptBR } };

  // These reach the game only when they are used, as a subclass makes it after this class is set up.
  readonly #reporter = {
    refresh: (): void => this.controller.refresh(),
    fail: (code: ErrorCode, message: string): void => this.controller.fail(code, message),
  };
  readonly #review = new Loader(this.#reporter, reviewModule);
  protected readonly faceView = new FaceView(this, this.#reporter);
  protected readonly voice = new Voice(this, this.#reporter, this.faceView.broken, (side) => ({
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

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    // Once play has begun, so that it is there by the end.
    if (this.controller.match.moves.length > 0) this.#review.request();
  }

  /** A face's words, picture or sound. It takes the height that it needs. */
  protected renderFace(side: Side): TemplateResult {
    const name = this.nameOf(side);
    const isSound = !side.text && !side.image;
    return html`${this.faceView.render(side, name)}${isSound ? html`<span class="unseen">${name}</span>` : nothing}`;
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

  /** The items that were attempted, with the misses first. */
  protected renderReview(list: List, attempts: readonly Attempt[]): TemplateResult {
    const review = this.#review.request();
    if (!review) return html``;
    addStyles(this, [review.reviewStyles]);
    const byId = new Map(attempts.map((attempt) => [attempt.id, attempt]));
    const lines = list.flatMap(({ id, prompt, answer, note }): Reviewed[] => {
      const attempt = byId.get(id);
      if (!attempt) return [];
      const isHard = attempt.outcome !== 'right';
      const given = attempt.given && html`${this.text('yourAnswer')} <bdi>${attempt.given}</bdi>`;
      const remarks = isHard ? [given, note && html`<span dir="auto">${note}</span>`] : [];
      return [{ faces: [prompt, answer], isHard, remarks: remarks.filter(Boolean) }];
    });
    return review.renderReview(lines, {
      voice: this.voice,
      face: (side) => this.renderFace(side),
      name: (side) => this.nameOf(side),
      text: (key, params) => this.text(key, params),
    });
  }
}

export interface ListElement {
  speak: boolean;
}
