import type { GameHost } from '../../../element/game-controller.js';
import { NativePrompts, type NativePrompt } from '../../../element/native-prompts.js';
import { asWord } from '../../../engine/options.js';
import type { MemoryController } from '../controller.js';
import type { MemoryWording } from './texts.js';

const BEFORE_QUESTION_MS = 100;
const BEFORE_WIN_MS = 700;

interface Questions {
  readonly mostCards: number;
  readonly hasNextBoard: boolean;
  readonly isDeclined: boolean;
  decline(): void;
  describeWin(): string;
}

/** Asks the game's questions with the browser's own dialogs, under `prompts="native"`. */
export class NativeQuestions {
  /** The board on which each of these last happened. A new board thus starts with none of them. */
  readonly #on: { played?: object; told?: object; cancelled?: object } = {};

  constructor(
    private readonly host: GameHost & { readonly prompts: string },
    private readonly game: MemoryController,
    private readonly text: MemoryWording,
    private readonly questions: Questions,
  ) {
    new NativePrompts(host, () => this.#prompt());
    // A win that was only resumed has no cue, and opens no dialog.
    game.cues.add((cue) => {
      if (cue === 'win') this.#mark('played');
    });
  }

  get isDue(): boolean {
    if (this.host.prompts !== 'native') return false;
    const { board, state } = this.game;
    const { played, cancelled } = this.#on;
    const hasQuestion = state.phase === 'setup' || (state.phase === 'over' && played === board);
    return hasQuestion && cancelled !== board && !this.questions.isDeclined;
  }

  #prompt(): NativePrompt | undefined {
    if (!this.isDue) return undefined;
    const isWinNew = this.game.state.phase === 'over' && this.#on.told !== this.game.board;
    return { delay: isWinNew ? BEFORE_WIN_MS : BEFORE_QUESTION_MS, ask: () => this.#ask() };
  }

  #ask(): void {
    if (this.game.state.phase === 'setup') return this.#askCount();
    if (this.#on.told !== this.game.board) {
      this.#mark('told');
      alert(this.questions.describeWin());
    }
    if (this.questions.hasNextBoard) this.questions.decline();
    else this.#askAgain();
  }

  #askCount(): void {
    const hint = this.text('countHint', { count: this.questions.mostCards });
    const answer = asWord(prompt(`${this.text('howMany')} ${hint}`));
    if (answer === undefined) this.#mark('cancelled');
    else if (/^\d+$/.test(answer)) this.game.deal(Number(answer));
  }

  #askAgain(): void {
    const words = { yes: this.text('yes'), no: this.text('no') };
    const question = `${this.text('againQuestion')} ${this.text('againHint', words)}`;
    // Some keyboards type "ã" as two code points.
    const answer = prompt(question)?.normalize();
    if (answer === undefined) this.#mark('cancelled');
    else if (answer === words.yes) this.game.again();
    else if (answer === words.no) this.questions.decline();
  }

  #mark(event: 'played' | 'told' | 'cancelled'): void {
    this.#on[event] = this.game.board;
    this.host.requestUpdate();
  }
}
