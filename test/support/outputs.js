// Opens each of the builder's outputs as its user would. Each opener gives `{page, game}`, with
// `game` a locator of the game's element.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { GAMES } from '../../scripts/lib/catalog.js';
import { contentType, serve } from '../../scripts/lib/static-server.js';
import { pairsIn } from './memory-pairs.js';
import { htmlPage } from './page.js';

const SCORM_AGAIN = readFileSync('node_modules/scorm-again/dist/scorm12.min.js');

/** A real run-time, which also notes each call that it refuses. */
const lmsPage = (start, cmi) =>
  htmlPage(
    `<script src="scorm-again.js"></script>
    <script>
      API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify({ cmi })});
      refused = [];
      for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
        const call = API[name].bind(API);
        API[name] = (...values) => {
          const answer = call(...values);
          if (API.LMSGetLastError() !== '0') refused.push([name, ...values]);
          return answer;
        };
      }
    </script>
    <iframe title="Lesson" src="${start}" width="760" height="640"></iframe>`,
    '',
  );

/** Gives a test file an author's own site, on another origin than that of `site`, and their disk. */
export function useOutputs(site, tags = GAMES) {
  const published = new Map();
  let server;
  let disk;

  const publish = (path, body) => (published.set(path, body), server.origin + path);

  async function found(page, scope = page) {
    const game = scope.locator(tags.join()).first();
    await game.locator('[part=base][data-phase]').first().waitFor();
    return { page, game };
  }

  async function visit(address, page) {
    page ??= await site.newPage();
    await page.goto(address);
    return page;
  }

  before(async () => {
    disk = mkdtempSync(join(tmpdir(), 'fliperama-'));
    server = await serve({
      folders: {},
      handle(request, response) {
        const body = published.get(request.url);
        if (!body) return false;
        response.writeHead(200, { 'content-type': contentType(request.url) }).end(body);
        return true;
      },
    });
  });

  after(async () => {
    rmSync(disk, { recursive: true });
    await server.close();
  });

  return {
    /** Pastes HTML, or an iframe, into a blank page. */
    async paste(html) {
      const page = await visit(publish(`/pasted-${published.size}.html`, htmlPage(html, '')));
      return found(page, html.startsWith('<iframe') ? page.frameLocator('iframe') : page);
    },

    /** Opens a link in a tab of its own, or in this one. */
    openLink: async (link, page) => found(await visit(link, page)),

    /** Saves a file to disk and opens it with no network. `requests` are the addresses it asks for. */
    async openFile(bytes) {
      const path = join(disk, 'game.html');
      writeFileSync(path, bytes);
      const page = await site.newPage({ offline: true });
      const requests = [];
      page.on(
        'request',
        (request) => request.isNavigationRequest() || requests.push(request.url()),
      );
      return { ...(await found(await visit(pathToFileURL(path).href, page))), requests };
    },

    /**
     * Launches a package by its manifest under scorm-again, in a browser that has never seen it.
     * `leave()` closes the lesson and gives the LMS's `cmi`. With `cmi: null` there is no LMS.
     * @param cmi What the LMS knows already, such as `resumed(earlier)`.
     */
    async launchScorm(zip, cmi = {}) {
      const folder = `/course-${published.size}/`;
      const files = unzipSync(zip);
      for (const [name, bytes] of Object.entries(files)) publish(folder + name, bytes);
      const manifest = new TextDecoder().decode(files['imsmanifest.xml']);
      const [, start] = /<resource [^>]*href="([^"]+)"/.exec(manifest);
      if (!cmi) return found(await visit(server.origin + folder + start));

      publish(`${folder}scorm-again.js`, SCORM_AGAIN);
      const page = await visit(publish(`${folder}lms.html`, lmsPage(start, cmi)));
      async function leave() {
        await page.locator('iframe').evaluate((frame) => (frame.src = 'about:blank'));
        await page.waitForFunction(() => window.API.isTerminated());
        assert.deepEqual(await page.evaluate(() => window.refused), []);
        return page.evaluate(() => window.API.renderCMIToJSONObject().cmi);
      }
      return { ...(await found(page, page.frameLocator('iframe'))), leave };
    },
  };
}

/** What an LMS hands a lesson that was left with this `cmi`. */
export const resumed = ({ suspend_data, core: { lesson_status } }) => ({
  suspend_data,
  core: { entry: 'resume', lesson_status },
});

/** The places of each pair on a memory game's board. */
export const pairsOf = async (game) => pairsIn(await game.evaluate((element) => element.save()));

/** Clicks these cards of a memory game, each once the game takes it. */
export async function turnCards(game, indexes) {
  for (const index of indexes) {
    const moves = await game.evaluate(async (element) => {
      const isHeld = () => element.state.cards.filter(({ status }) => status === 'up').length > 1;
      while (isHeld()) await new Promise(requestAnimationFrame);
      return element.state.moves;
    });
    await game.locator('[part~=card]').nth(index).click();
    assert.equal(await game.evaluate((element) => element.state.moves), moves + 1);
  }
}

/** The result of a round, once it has been shown. */
export const resultOf = (game, round) =>
  game.evaluate(async (element, wanted) => {
    while (element.result?.round !== wanted) await new Promise(requestAnimationFrame);
    return element.result;
  }, round);

/** Clears a memory game's board by clicks, with no miss, and gives the round's result. */
export async function clearBoard(game) {
  const { cards, round } = await game.evaluate((element) => element.state);
  const left = (await pairsOf(game)).filter(([index]) => cards[index].status !== 'matched');
  await turnCards(game, left.flat());
  return resultOf(game, round);
}
