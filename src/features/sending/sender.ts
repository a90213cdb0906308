import { Random } from '../../engine/random.js';
import { texts as en } from '../../locales/en/shared.sending.js';
import { texts as ptBR } from '../../locales/pt-BR/shared.sending.js';
import type { FeatureHost, Fields } from '../feature.js';
import { SENT_NOTE } from '../sending-options.js';
import {
  encodeFields,
  hasArrived,
  PATIENCE_SECONDS,
  post,
  withPatience,
  type Delivery,
} from './post.js';

const CHECKSUM_RANGE = 2 ** 24;

export const texts = { en, 'pt-BR': ptBR };

export const create = (host: FeatureHost): Sender => new Sender(host);

/** Posts to `send-to`. Fields that have arrived, or are still on their way, aren't posted again. */
export class Sender {
  readonly #posts = new Map<string, Promise<Delivery>>();

  constructor(private readonly host: FeatureHost) {}

  /** Gives what to tell the player, unless the fields have arrived. */
  async send(address: string, fields: Fields): Promise<string | undefined> {
    const { text, options, store } = this.host;
    const body = encodeFields(fields, options().sendAs);
    // A reload asks for the same details again. Another day's are a new sign-up.
    const { slot, clock } = store();
    const key = `${clock.today()} ${address} ${body}`;
    const checksum = `${Random.fromSeed(key).below(CHECKSUM_RANGE)}`;
    if (slot?.readNote(SENT_NOTE) === checksum) return undefined;
    const delivery = await withPatience(this.#postOnce(key, () => post(address, body)));
    if (hasArrived(delivery)) {
      slot?.writeNote(SENT_NOTE, checksum);
      return undefined;
    }

    const report = (cause: string): void => store().fail('remote', `send-to ${cause}.`);
    if (delivery.outcome === 'refused') {
      report(`answered with the status ${delivery.status}`);
      return text('sendRefused');
    }
    const isSlow = delivery.outcome === 'slow';
    report(isSlow ? `gave no answer in ${PATIENCE_SECONDS} seconds` : 'couldn’t be reached');
    return text(isSlow ? 'sendSlow' : 'notSent');
  }

  #postOnce(key: string, start: () => Promise<Delivery>): Promise<Delivery> {
    const delivery =
      this.#posts.get(key) ??
      start().then((result) => {
        if (!hasArrived(result)) this.#posts.delete(key);
        return result;
      });
    this.#posts.set(key, delivery);
    return delivery;
  }
}
