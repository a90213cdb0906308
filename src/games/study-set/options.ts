import { asList, oneOf, refuse, type Option } from '../../engine/options.js';
import { studyOptions } from '../../study/rules/options.js';
import { STUDY_GAMES } from '../study-games.js';

const gamesOption: Option<readonly string[] | null> = {
  kind: 'text',
  help: 'The tags of the games to offer, in order. Absent: all that suit the list.',
  fallback: null,
  parse(input) {
    const tags = [
      ...new Set(
        asList(input)
          ?.toLowerCase()
          .match(/[^\s,]+/g),
      ),
    ];
    const known = STUDY_GAMES.map(({ tag }) => tag);
    if (!tags.every((tag) => known.includes(tag))) refuse(`use any of ${known.join(', ')}`);
    return tags.length ? tags : null;
  },
};

/** But for `games`, the set hands these on to each game that has them. */
export const setOptions = {
  games: gamesOption,
  direction: studyOptions().direction,
  mode: {
    ...oneOf(['choose', 'type'], 'choose'),
    help: 'Whether the player has to `choose` the quiz’s answers or to `type` them.',
  },
};
