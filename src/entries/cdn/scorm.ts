// The script of the builder's SCORM package: it shows the game, and reports to any LMS around it.
import { createGame } from '../../publish/create-game.js';
import { savedAsFile } from '../../publish/file-slot.js';
import { addBanner } from '../../publish/outputs/scorm/banner.js';
import { Lesson, withoutBrowserState, type Game } from '../../publish/outputs/scorm/lesson.js';
import { Lms } from '../../publish/outputs/scorm/lms.js';
import { readPageData } from '../../publish/page-data.js';
import { COURSES } from '../catalog/courses.js';

function follow(game: HTMLElement, lesson: Lesson): void {
  game.addEventListener('game-move', () => lesson.moved());
  game.addEventListener('game-end', () => lesson.save());
  document.addEventListener('visibilitychange', () => document.hidden && lesson.pause());
  addEventListener('pagehide', () => lesson.leave());
  // The session has ended, so a page that comes back from the browser's cache needs a new one.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

const setup = readPageData(document);
if (setup) {
  const lms = Lms.connect(window);
  const game = createGame(lms ? withoutBrowserState(setup) : savedAsFile(setup)) as HTMLElement &
    Game;
  // A course's address opens nothing for a friend.
  if (lms && !game.shareUrl) game.setAttribute('share-url', 'off');
  const tell = addBanner(setup.lang);
  if (lms) follow(game, new Lesson(game, COURSES[setup.game] ?? {}, lms, tell));
  else tell('notRecorded');
  document.querySelector('main')?.append(game);
}
