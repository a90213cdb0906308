// Where a game's sign-ups and results go.
import { sendingOptions } from '../../features/sending-options.js';
import type { Fields } from '../../features/feature.js';
import { askedFields, type Asking } from '../../promotions/rules/entry.js';
import { isWebUrl, parseUrl } from '../../publish/addresses.js';
import type { GameSetup } from '../../publish/game-setup.js';
import type { ResultsForm } from '../../publish/outputs/read-html.js';
import { contentKindOf } from './draft.js';
import type { Review } from './review.js';

export interface Sending {
  /** The fields that the game would post, each with a value for a test. */
  readonly fields: Fields;
  /** Whether it has a sign-up form, whose details reach the author in no other way. */
  readonly asks: boolean;
  readonly address: string;
  readonly renames: string;
  readonly isAddressBad: boolean;
  readonly areRenamesBad: boolean;
}

export const TEST_EMAIL = 'test@example.com';
const TEST_PLAYER = { name: 'Fliperama Test', phone: '11987654321', email: TEST_EMAIL };
const TEST_RESULT = { name: TEST_PLAYER.name, grade: 1, missed: 'test', code: 'test' };

function isTaken(name: keyof typeof sendingOptions, typed: string): boolean {
  try {
    sendingOptions[name].parse(typed);
    return true;
  } catch {
    return false;
  }
}

export function readSending({ settings, setup }: Review): Sending {
  const values = Object.fromEntries(settings.map(({ name, value }) => [name, value]));
  const asked = values.ask ? askedFields(values as unknown as Asking) : [];
  const signUp = {
    ...Object.fromEntries(asked.map((field) => [field, TEST_PLAYER[field]])),
    ...(values.consent ? { consent: 'yes' } : {}),
  };
  const { 'send-to': address = '', 'send-as': renames = '' } = setup.attributes;
  return {
    fields: asked.length ? signUp : values.handIn ? TEST_RESULT : {},
    asks: asked.length > 0,
    address,
    renames,
    // A path would mean another place in each output.
    isAddressBad: address !== '' && !(isTaken('sendTo', address) && isWebUrl(parseUrl(address))),
    areRenamesBad: !isTaken('sendAs', renames),
  };
}

/** Gives a game that an earlier builder put in a form the settings that send to the same address. */
export function withFormAsSending<Game extends Pick<GameSetup, 'game' | 'attributes'>>(
  setup: Game,
  form: Partial<ResultsForm> | undefined,
): Game {
  if (!form?.action) return setup;
  const { game, attributes } = setup;
  const kind = contentKindOf(game);
  const isPromotion = kind === 'prizes' || kind === 'symbols';
  // A machine asks for a name unless it is told otherwise.
  const asks = attributes.ask?.replace('none', '') ?? (kind === 'symbols' ? 'name' : '');
  const name = form.asksName && !asks.includes('name') ? { ask: `name ${asks}`.trim() } : {};
  const own = isPromotion ? name : { 'hand-in': '' };
  return { ...setup, attributes: { ...attributes, ...own, 'send-to': form.action } };
}
