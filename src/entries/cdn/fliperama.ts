import { Fireworks, FlipCard, PlayingCard, Popup } from '../../classes.js';
import { define } from '../../design/define.js';

export * from '../../index.js';
export { replay } from '../../rules.js';

// A class can have only one tag, so subclasses leave the exported ones free for a page's own names.
define('fl-fireworks', class extends Fireworks {});
define('fl-flip-card', class extends FlipCard {});
define('fl-playing-card', class extends PlayingCard {});
define('fl-popup', class extends Popup {});
