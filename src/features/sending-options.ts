import { refuse, text, type Option } from '../engine/options.js';

const MAX_LENGTH = 2000;

/** The note beside a saved game that has a checksum of its latest post. */
export const SENT_NOTE = 'sent';

/** Text of some form. */
export const textLike = (form: RegExp, fix: string): Option<string | null> => ({
  ...text(MAX_LENGTH),
  parse(input) {
    const typed = text(MAX_LENGTH).parse(input);
    return typed === null || form.test(typed) ? typed : refuse(fix);
  },
});

/** A whole address, or a path on the page's own site. `example.com/form` would be read as a path. */
export const ADDRESS = /^(https?:\/\/[^\s/]|\.{0,2}\/)\S*$/i;

// Were a bad one ignored, the game would take details and lose them. So it stops the game.
export const sendingOptions = {
  sendTo: {
    ...textLike(ADDRESS, 'send-to needs a whole address, such as https://example.com/form'),
    code: 'content',
    help: 'The address to which a sign-up or a handed-in result is posted, as a form’s fields.',
  },
  sendAs: {
    ...textLike(
      /^([^\s:,]+\s*:\s*[^\s:,][^:,]*(,\s*|$))+$/,
      'send-as needs a list such as email:EMAIL, name:FNAME',
    ),
    code: 'content',
    help: 'Renames the fields that are posted, as in `email:EMAIL, name:entry.123`.',
  },
} satisfies Record<string, Option<string | null>>;
