import { text, toggle, type ValuesOf } from '../../engine/options.js';
import type { Listeners } from '../../store/listeners.js';
import type { Origin } from '../../store/match-keeper.js';
import type { SaveSlot } from '../../store/saving/save-slot.js';
import { MAX_NAME_LENGTH, phoneOption, readName, readPhone } from '../rules/player.js';

export interface Player {
  readonly name: string;
  /** Digits only. `null` if it wasn't asked for, or was given on an earlier visit. */
  readonly phone: string | null;
}

export const signUpOptions = {
  register: { ...toggle(true), help: 'Asks the player to register first.' },
  playerName: {
    ...text(MAX_NAME_LENGTH),
    help: 'The name of a player whom the page already knows. Skips the form.',
  },
  phone: phoneOption,
};

interface Game {
  readonly values: ValuesOf<typeof signUpOptions>;
  readonly slot: SaveSlot | undefined;
  readonly replacements: Listeners<Origin>;
}

const NOTE = 'name';

/** Who is playing. Only their name is ever stored, and only once they have played. */
export class SignUp {
  #player: Player | undefined;

  constructor(private readonly game: Game) {
    game.replacements.add((origin) => origin === 'new' || this.#recall());
  }

  /** Whom the page names, or else who has signed up. */
  get player(): Player | null {
    const { playerName: name } = this.game.values;
    return name && name !== this.#player?.name ? { name, phone: null } : (this.#player ?? null);
  }

  /** Whether someone must sign up before the game can be played. */
  get isDue(): boolean {
    return this.game.values.register && !this.player;
  }

  /** Gives the player, unless the name or the number is refused. */
  accept(name: string, phone?: string): Player | undefined {
    const fullName = readName(name);
    const number = readPhone(phone, this.game.values.phone);
    if (fullName.fault || number.fault) return undefined;
    return (this.#player = { name: fullName.value, phone: number.value || null });
  }

  /** Keeps the name beside the saved game, so that its player isn't asked again. */
  remember(): void {
    if (this.#player) this.game.slot?.writeNote(NOTE, this.#player.name);
  }

  forget(): void {
    this.#player = undefined;
    this.game.slot?.writeNote(NOTE, null);
  }

  #recall(): void {
    const name = this.game.slot?.readNote(NOTE)?.slice(0, MAX_NAME_LENGTH);
    if (name) this.#player ??= { name, phone: null };
  }
}
