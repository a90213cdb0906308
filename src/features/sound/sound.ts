import { css, html, type ReactiveController, type TemplateResult } from 'lit';
import { withHosts } from '../../language/nearest-lang.js';
import { texts as en } from '../../locales/en/shared.sound.js';
import { texts as ptBR } from '../../locales/pt-BR/shared.sound.js';
import type { FeatureHost } from '../feature.js';
import { EFFECTS } from './effects.js';
import { Speaker } from './speaker.js';

const TOPIC = 'muted';
const GESTURES = ['pointerdown', 'pointerup', 'click', 'keydown'];

const CONE = 'M3 9.5v5h3.5L11 19V5L6.5 9.5z';
const WAVES = 'M15 9a4.2 4.2 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12';
const CROSS = 'M15.5 9.5l5 5m0-5l-5 5';

export const texts = { en, 'pt-BR': ptBR };

/** Where the button leaves the title too little room, it goes to a new line with the figures. */
export const styles = css`
  .base > .header {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .header > h2 {
    flex: 1 1 0;
    min-width: auto;
    max-width: 100%;
  }

  .header > .readouts {
    margin-inline-start: auto;
  }
`;

// What the player has done, by the game or by the study set around it.
const actedIn = new WeakSet<Element>();
const mutedIn = new WeakMap<Element, boolean>();

export const create = (host: FeatureHost): Sound => new Sound(host);

/** Plays a game's cues, once its player has acted, and draws the button that mutes them. */
export class Sound implements ReactiveController {
  readonly #speaker = new Speaker(() => {
    const { showing, state } = this.host.store();
    // Waiting for a server's answer is no step of the timeline.
    return showing || state.phase === 'spinning';
  });
  #listening: AbortController | undefined;
  #gesture: Event | undefined;

  constructor(private readonly host: FeatureHost) {
    host.store().cues.add((cue) => this.#play(cue));
    host.element.addController(this);
  }

  hostConnected(): void {
    const { ownerDocument } = this.host.element;
    const { signal } = (this.#listening = new AbortController());
    for (const type of GESTURES) {
      ownerDocument.addEventListener(type, (event) => this.#notice(event), {
        signal,
        capture: true,
      });
    }
    ownerDocument.addEventListener('visibilitychange', () => this.#speaker.close(), { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#gesture = undefined;
    this.#speaker.close();
  }

  hostUpdated(): void {
    if (!this.host.options().sound) this.#speaker.close();
    if (this.#isMuted) mutedIn.set(this.#outermostGame, true);
  }

  render(): TemplateResult {
    const isMuted = this.#isMuted;
    return html`
      <button
        type="button"
        class="icon-button"
        part="mute"
        aria-label=${this.host.text('muteSound')}
        aria-pressed=${isMuted}
        @click=${() => this.#mute(!isMuted)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d=${CONE + (isMuted ? CROSS : WAVES)} />
        </svg>
      </button>
    `;
  }

  get #isMuted(): boolean {
    return mutedIn.get(this.#outermostGame) ?? !!this.host.store().slot?.readNote(TOPIC);
  }

  get #outermostGame(): Element {
    return withHosts(this.host.element).findLast((each) => 'summary' in each) as Element;
  }

  get #isAudible(): boolean {
    const { sound } = this.host.options();
    const { ownerDocument } = this.host.element;
    return sound && actedIn.has(this.#outermostGame) && !ownerDocument.hidden && !this.#isMuted;
  }

  #notice(event: Event): void {
    if (!event.isTrusted) return;
    this.#gesture = event;
    if (event.type !== 'pointerdown' || !event.composedPath().includes(this.host.element)) return;
    actedIn.add(this.#outermostGame);
    if (this.#isAudible) this.#speaker.wake();
  }

  #play(cue: string): void {
    // A move made in answer to a click or a key is the player's, even from a button of the page's.
    if (this.#gesture?.eventPhase) actedIn.add(this.#outermostGame);
    const tones = Object.hasOwn(EFFECTS, cue) && EFFECTS[cue];
    if (tones && this.#isAudible) this.#speaker.play(tones);
  }

  #mute(isMuted: boolean): void {
    mutedIn.set(this.#outermostGame, isMuted);
    this.host.store().slot?.writeNote(TOPIC, isMuted ? 'yes' : null);
    if (isMuted) this.#speaker.close();
    else this.#play('tick');
    this.host.element.requestUpdate();
  }
}
