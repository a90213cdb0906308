// The script of the builder's SCORM package: it shows the game, and reports to any LMS around it.
import { Lesson, withoutBrowserStorage, type Game } from '../../publish/outputs/scorm/lesson.js';
import { Lms } from '../../publish/outputs/scorm/lms.js';
import { createGame } from '../../publish/create-game.js';
import { readPageData } from '../../publish/page-data.js';

const setup = readPageData(document);
if (setup) {
  const lms = Lms.connect(window);
  const game = createGame(lms ? withoutBrowserStorage(setup) : setup) as Game;
  document.querySelector('main')?.append(game);
  if (lms) new Lesson(game, lms).begin();
}
