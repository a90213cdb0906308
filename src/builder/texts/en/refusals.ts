import type { Notice, RefusalCode } from '../../../publish/outputs/index.js';

/** The outputs' refusals and notices, by code. */
export const refusals: Record<RefusalCode | Notice['code'], string> = {
  invalid: 'A part of this game is damaged ({field}).',
  'unknown-game': 'There is no game called “{game}”.',
  'unknown-attribute': 'This game has a setting that the builder doesn’t know, “{name}”.',
  content: 'The game can’t play this content: {reason}.',
  'media-address':
    '“{address}” isn’t the web address of a picture or a sound. Choose its file instead.',
  'relative-address':
    'A link can’t find “{address}”. Give its whole address, from https:// on, or choose its file and download the game.',
  'files-address': 'Write the whole address of Fliperama’s files, from https:// on.',
  'files-missing':
    '{address} didn’t load. Check your connection, and keep the builder in its folder.',
  'link-too-long':
    'This game is too big for a link: it needs {length} characters, and a link holds {limit}. Download the file or copy the HTML instead. For a link, shorten the list, or give pictures and sounds by address.',
  'link-cut-off': 'The end of this link is missing. Copy the whole link.',
  'link-damaged': 'This link is damaged. Copy the whole link again.',
  'newer-format': 'This game was made with a newer builder than this one.',
  'too-big': 'It holds over {megabytes} MB, which is more than a game can.',
  'no-game': 'This page has no game from the builder in it.',
  'script-address': 'Write the script’s whole address, from https:// on.',
  'only-script': 'A game’s script holds no list. Paste the HTML that goes with it.',

  'local-files':
    'This works only on your own computer or network. Other people can’t reach {address}',
  'long-link':
    'This link has {length} characters. Browsers open it, but some mail and chat programs cut it short.',
  'scripted-content': 'This HTML sets its content with a script, which some site editors remove.',
  'needs-network': 'Pictures and sounds given by web address ({count}) still need the internet.',
  'needs-files': 'Pictures and sounds given by file name ({count}) must be put beside the page.',
};
