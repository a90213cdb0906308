import { html, nothing, type TemplateResult } from 'lit';
import { METAS } from '../../entries/catalog/metas.js';
import { GAMES } from '../../entries/catalog/names.js';
import type { Editor } from '../editing/editor.js';
import { contentKindOf, hasOwnRows } from '../model/draft.js';
import { fitIn } from '../model/fit.js';
import { filledRows } from '../model/rows.js';
import { gameOf, RECIPES, sampleOf, thumbnail } from '../model/starters.js';
import type { TextKey } from '../texts/wording.js';

function starterCard(editor: Editor, starter: string): TemplateResult {
  const { draft, wording } = editor;
  const texts = wording.starter(starter);
  const fit = takesList(editor, starter) ? fitIn(gameOf(starter), draft) : undefined;
  const caution = fit && wording.describeFit(fit);
  return html`
    <li>
      <button
        type="button"
        class="starter"
        aria-current=${draft.starter === starter}
        ?data-unsuited=${fit?.suits === false}
        @click=${() => editor.choose(starter)}
      >
        ${thumbnail(starter, fit ? filledRows(draft.rows)[0] : sampleOf(texts)[1])}
        <b>${texts?.name ?? starter}</b>
        <span class="help" ?data-caution=${Boolean(caution)}>${caution ?? texts?.summary}</span>
      </button>
    </li>
  `;
}

const takesList = (editor: Editor, starter: string): boolean =>
  hasOwnRows(editor.draft) && editor.canBecome(starter);

/** The recipes lead, or once the author has a list, the games that it can become. */
export function chooseStep(editor: Editor): TemplateResult {
  const recipes = Object.keys(RECIPES);
  // A set of games is there as its recipe.
  const games = GAMES.filter((game) => !METAS[game]?.offersGames || game === editor.draft.starter);
  const all = [...recipes, ...games];
  const kind = contentKindOf(editor.draft.game);
  const isOfKind = (starter: string): boolean => contentKindOf(gameOf(starter)) === kind;
  const group = (title: TextKey | undefined, shape: string, starters: string[]): unknown => html`
    ${title && starters.length ? html`<h3>${editor.wording.text(title)}</h3>` : nothing}
    <ul class="starters ${shape}">
      ${starters.map((starter) => starterCard(editor, starter))}
    </ul>
  `;
  if (hasOwnRows(editor.draft)) {
    const withList = all.filter((starter) => takesList(editor, starter));
    return html`
      ${group(undefined, 'cards', withList.filter(isOfKind))}
      ${group(
        'alsoWithList',
        'tiles',
        withList.filter((starter) => !isOfKind(starter)),
      )}
      ${group(
        'beginAnother',
        'tiles',
        all.filter((starter) => !withList.includes(starter)),
      )}
    `;
  }
  const wordGames = games.filter((game) => contentKindOf(game) === 'pairs');
  return html`
    ${group(undefined, 'cards', recipes)} ${group('wordGames', 'tiles', wordGames)}
    ${group(
      'otherGames',
      'tiles',
      games.filter((game) => !wordGames.includes(game)),
    )}
  `;
}
