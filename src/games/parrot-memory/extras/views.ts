import type { LitElement } from 'lit';
import { renderReview } from '../../../study/view/review.js';
import type { Voice } from '../../../study/view/voice.js';
import type { MemoryController } from '../controller.js';
import { isUnlike } from '../rules/deck.js';
import { total } from '../rules/table.js';
import type { Sides } from '../view/sides.js';
import type { Wording } from '../view/text.js';
import { Legibility } from './legibility.js';
import { MemoryTeams } from './teams.js';

/** The parts of the element that the extra views work with. */
interface Parts {
  readonly host: LitElement;
  readonly game: MemoryController;
  readonly sides: Sides;
  readonly voice: Voice;
  readonly text: Wording;
  /** The language of the game's own texts. */
  readonly language: () => string;
}

/** The views for an author's deck and for several players. */
export class ExtraViews {
  readonly legibility: Legibility;
  readonly teams: MemoryTeams;

  constructor(private readonly parts: Parts) {
    const { host, game, sides, text, language } = parts;
    this.legibility = new Legibility(host, game, sides);
    this.teams = new MemoryTeams(game, text, language);
  }

  /** A cleared board's pairs, or at the end all the boards'. Twins alone leave nothing to go over. */
  renderReview(): unknown {
    const { sides, voice, text } = this.parts;
    const { game, finished } = this.parts.game.match;
    if (game.phase !== 'over' || !game.deck.some(isUnlike)) return undefined;
    const { dealt, hard } = finished ? total(game) : game;
    const lines = dealt.map((pair) => ({
      faces: (isUnlike(pair) ? pair : [pair[0]]).map(({ face }) => face),
      isHard: hard.includes(pair[0].id),
    }));
    return renderReview(lines, {
      voice,
      text,
      face: (face) => sides.face(face),
      name: (face) => sides.name(face),
    });
  }
}
