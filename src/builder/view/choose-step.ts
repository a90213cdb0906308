import { html, type TemplateResult } from 'lit';
import { GAMES } from '../../entries/catalog/names.js';
import type { Editor } from '../editing/editor.js';
import { RECIPES, sampleOf, thumbnail } from '../model/starters.js';

function starterCard(editor: Editor, starter: string): TemplateResult {
  const texts = editor.wording.starter(starter);
  return html`
    <li>
      <button
        type="button"
        class="starter"
        aria-current=${editor.draft.starter === starter}
        @click=${() => editor.choose(starter)}
      >
        ${thumbnail(starter, sampleOf(texts)[1])}
        <b>${texts?.name ?? starter}</b>
        <span class="help">${texts?.summary}</span>
      </button>
    </li>
  `;
}

export const chooseStep = (editor: Editor): TemplateResult => html`
  <ul class="starters recipes">
    ${Object.keys(RECIPES).map((recipe) => starterCard(editor, recipe))}
  </ul>
  <h3>${editor.wording.text('plainGames')}</h3>
  <ul class="starters games">
    ${GAMES.map((game) => starterCard(editor, game))}
  </ul>
`;
