import { html, type TemplateResult } from 'lit';
import { speaker } from '../../content/view/face.js';

export const listenButton = (label: string, onPress: () => void): TemplateResult => html`
  <button
    type="button"
    class="listen icon-button"
    part="listen"
    aria-label=${label}
    data-repeatable
    @click=${onPress}
  >
    ${speaker()}
  </button>
`;
