import { html, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import { controllerOf } from '../../element/game-controller.js';
import type { State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import { texts as en } from '../../locales/en/own-up.js';
import type { Environment } from '../../store/environment.js';
import { StudyElement } from '../../study/element.js';
import { StudyStore } from '../../study/store/study-store.js';
import { ownUpRules, type Confession, type OwnUpTypes } from './rules.js';

class OwnUpStore extends StudyStore<Confession> {
  constructor(settings?: Settings, environment?: Environment) {
    super(ownUpRules, settings, environment);
  }
}

class OwnUpController extends controllerOf(OwnUpStore) {}

/**
 * Say which words you know.
 *
 * @tag own-up
 */
export class OwnUp extends StudyElement<Confession, keyof typeof en> {
  static override options = ownUpRules.options;

  protected readonly game = new OwnUpController(this, this.settings);
  protected readonly dictionaries = { en };

  protected renderBoard({ prompt }: State<OwnUpTypes>): TemplateResult {
    const answers = (['yes', 'no'] as const).map((key) =>
      button({
        label: this.text(key),
        onPress: () => this.game.play({ type: 'say', knows: key === 'yes' }),
      }),
    );
    return html`<p>${this.renderFace(prompt)}</p>
      ${answers}`;
  }

  protected renderStatus(): string {
    return '';
  }
}
