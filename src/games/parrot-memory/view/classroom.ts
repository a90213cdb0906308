// The views for an author's deck, for speech and for teams, which a game of parrots for one does without.
import type { LitElement } from 'lit';
import { FaceView } from '../../../content/view/face.js';
import { nearestLang } from '../../../language/nearest-lang.js';
import { texts as ownEn } from '../../../locales/en/parrot-memory.classroom.js';
import { texts as en } from '../../../locales/en/parrot-memory.js';
import { texts as ownPtBR } from '../../../locales/pt-BR/parrot-memory.classroom.js';
import { texts as ptBR } from '../../../locales/pt-BR/parrot-memory.js';
import { reviewStyles } from '../../../study/view/review.styles.js';
import { teamStyles } from '../../../study/view/teams.styles.js';
import { renderReview } from '../../../study/view/review.js';
import { Voice } from '../../../study/view/voice.js';
import type { MemoryController } from '../controller.js';
import { isUnlike } from '../rules/deck.js';
import { total } from '../rules/table.js';
import type { Sides } from './sides.js';
import type { MemoryWording } from './texts.js';
import { Legibility } from './legibility.js';
import { legibilityStyles } from './legibility.styles.js';
import { OwnBack } from './own-back.js';
import { ownDeckStyles } from './own-deck.styles.js';
import { MemoryTeams } from './teams.js';

export const styles = [ownDeckStyles, legibilityStyles, reviewStyles, teamStyles];
export const texts = { en: { ...en, ...ownEn }, 'pt-BR': { ...ptBR, ...ownPtBR } };

export class ClassroomViews {
  readonly legibility: Legibility;
  readonly teams: MemoryTeams;
  readonly voice: Voice;

  /** @param language The language of the game's own texts. */
  constructor(
    host: LitElement & { readonly speak: boolean; readonly faces: unknown },
    private readonly game: MemoryController,
    private readonly sides: Sides,
    private readonly text: MemoryWording,
    language: () => string,
  ) {
    this.legibility = new Legibility(host, game, sides);
    this.teams = new MemoryTeams(game, text, language);
    sides.faces = new FaceView(host, game);
    sides.ownBack = new OwnBack(host, sides);
    const voice = (this.voice = new Voice(host, game, sides.faces.broken, (face) =>
      host.faces
        ? { ...face, lang: face.lang ?? (nearestLang(host) || language()) }
        : { ...face, text: sides.name(face), lang: language() },
    ));
    game.cues.add((cue) => {
      const face = cue === 'flip' && game.faceAt(game.turned.at(-1) ?? -1);
      if (face) voice.play(face);
    });
    game.on('game-move', ({ move }) => move.type === 'flip' || voice.stop());
    game.replacements.add(() => voice.stop());
  }

  /** A cleared board's pairs, or at the end all the boards'. Twins alone leave nothing to go over. */
  renderReview(): unknown {
    const { sides, voice, text } = this;
    const { game, finished } = this.game.match;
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
