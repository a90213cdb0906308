import { text, type ValuesOf } from '../engine/options.js';
import { ADDRESS, textLike } from '../features/sending-options.js';

const address = textLike(ADDRESS, 'use a whole address, such as https://example.com/shop');

/** What a shop adds to the form and to the prize. Only the element reads them. */
export const shopOptions = {
  consent: {
    ...text(500),
    help: 'The words of a box that the player must tick to sign up. It is sent as `consent=yes`.',
  },
  privacyUrl: { ...address, help: 'The address of a privacy policy, to which the form links.' },
  ctaUrl: {
    ...address,
    help: 'Where a “Shop now” link leads, once there is a coupon or no spin left.',
  },
  ctaLabel: { ...text(40), help: 'Replaces the words “Shop now”.' },
};

export type ShopValues = ValuesOf<typeof shopOptions>;
