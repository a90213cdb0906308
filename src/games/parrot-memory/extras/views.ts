import type { LitElement } from 'lit';
import { nearestLang } from '../../../language/nearest-lang.js';
import type { MemoryController } from '../controller.js';
import type { Sides } from '../view/sides.js';
import type { Wording } from '../view/text.js';
import type { Voice } from '../view/voice.js';
import { Legibility } from './legibility.js';
import { Review } from './review.js';
import { Speech } from './speech.js';
import { Teams } from './teams.js';

/** The parts of the element that the extra views work with. */
export interface Surroundings {
  readonly host: LitElement;
  readonly game: MemoryController;
  readonly sides: Sides;
  readonly voice: Voice;
  readonly text: Wording;
  /** The language of the game's own texts. */
  readonly language: () => string;
}

/** The views for an author's deck, for several players and for speech. */
export class ExtraViews {
  readonly legibility: Legibility;
  readonly review: Review;
  readonly teams: Teams;
  #speech: Speech | undefined;

  constructor(private readonly around: Surroundings) {
    const { host, game, sides, voice, text, language } = around;
    this.legibility = new Legibility(host, game, sides);
    this.review = new Review(game, sides, voice, text);
    this.teams = new Teams(game, text, language);
  }

  /** Made when first asked for, as listing the voices takes some browsers a while. */
  requestSpeech(): Speech {
    const { host, game, sides, language } = this.around;
    return (this.#speech ??= new Speech(
      (face) =>
        game.synced().values.faces
          ? { ...face, lang: face.lang ?? (nearestLang(host) || language()) }
          : { ...face, text: sides.name(face), lang: language() },
      (message) => game.fail('content', message),
    ));
  }
}
