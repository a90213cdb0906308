import { html, nothing, type TemplateResult } from 'lit';
import { fitIn, WORD_GAMES } from '../model/fit.js';
import { EditorView } from './editor-view.js';
import { icon } from './icons.js';

/** Which word games suit the author's pairs. That is slow to learn of a long list, so it waits to be opened. */
export class SuitedGames extends EditorView {
  protected override render(): TemplateResult {
    const isOpen = this.querySelector('details')?.open;
    return html`
      <details class="fold" @toggle=${() => this.requestUpdate()}>
        <summary>${this.text('suitedGames')}</summary>
        <ul class="suited">
          ${isOpen ? WORD_GAMES.map((game) => this.#renderGame(game)) : nothing}
        </ul>
      </details>
    `;
  }

  #renderGame(game: string): TemplateResult {
    const { draft, wording } = this.editor;
    const fit = fitIn(game, draft);
    return html`
      <li ?data-unsuited=${!fit.suits}>
        ${icon(fit.suits ? 'check' : 'close')}
        <b>${wording.starter(game)?.name}</b>
        <span class="help">${wording.describeFit(fit) ?? this.text('usesAll')}</span>
      </li>
    `;
  }
}
