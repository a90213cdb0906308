import { copyJson } from '../../engine/json.js';
import { text, toggle, type Options } from '../../engine/options.js';
import type { Listeners } from '../../store/listeners.js';
import type { Origin } from '../../store/match-keeper.js';
import type { SaveSlot } from '../../store/saving/save-slot.js';
import {
  askedFields,
  askOption,
  MAX_NAME_LENGTH,
  phoneOption,
  type Asking,
  type Entry,
  type EntryField,
  type Player,
} from '../rules/entry.js';
import { playerModule } from '../rules/player.on-demand.js';

export interface SignUpValues extends Asking {
  readonly register: boolean;
  readonly playerName: string | null;
}

/** The options of the form, with a game's own defaults. */
export const signUpOptions = (defaults: Asking): Options<SignUpValues> => ({
  register: { ...toggle(true), help: 'Shows the form first, if `ask` has any field.' },
  ask: { ...askOption, fallback: defaults.ask },
  playerName: {
    ...text(MAX_NAME_LENGTH),
    help: 'The name of a player whom the page already knows. Skips the form.',
  },
  phone: { ...phoneOption, fallback: defaults.phone },
});

interface Game {
  readonly values: SignUpValues;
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

  /** Whom the page names, or else who has signed up, as a fresh copy. */
  get player(): Player | null {
    const { playerName: name } = this.game.values;
    if (name && name !== this.#player?.name) return { name, phone: null };
    return copyJson(this.#player ?? null);
  }

  /** Whether someone must sign up before the game can be played. */
  get isDue(): boolean {
    return this.lacksDetails && !this.#player;
  }

  /** Whether the form asks for anything that isn't known, as of a player from an earlier visit. */
  get lacksDetails(): boolean {
    const { values } = this.game;
    const isMissing = (field: EntryField): boolean => !this.#player?.[field];
    return values.register && !values.playerName && askedFields(values).some(isMissing);
  }

  /** Gives the player, unless a field that is asked for is refused. */
  accept(entry: Entry): Player | null {
    const read = playerModule.module?.readEntry(entry, this.game.values);
    if (!read || Object.keys(read.faults).length > 0) return null;
    this.#player = { name: '', phone: null, ...read.values, fields: entry.fields };
    return this.player;
  }

  /** Keeps the name beside the saved game, so that its player isn't asked again. */
  remember(): void {
    if (this.#player?.name) this.game.slot?.writeNote(NOTE, this.#player.name);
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
