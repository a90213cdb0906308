import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Side } from '../../content/rules/faces.js';
import { markupText } from '../../content/rules/markup.js';
import type { Reporter } from '../../content/view/media.js';
import { bestVoice } from './best-voice.js';

/** Some browsers list their voices only a moment after they are first asked. */
const VOICES_WAIT_MS = 1500;

/** A face's words, without the readings over them, which would say each a second time. */
const spokenText = ({ text, alt, markup }: Side): string | undefined =>
  markup && JSON.stringify(markup).includes('"tag":"rt"')
    ? markupText(markup, ({ tag }) => (tag === 'rt' ? '' : undefined))
    : (text ?? alt);

/** Says faces in the browser's own voices, one thing at a time. */
export class Speech implements ReactiveController {
  readonly #synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
  /** Each language's voice. Firefox on Linux lists over 13,000, too many to rank at every redraw. */
  readonly #chosen = new Map<string, SpeechSynthesisVoice | undefined>();
  readonly #missing = new Set<string>();
  readonly #listed: Promise<unknown>;
  /** What is being said, or is waiting for the voices. */
  #latest: object | undefined;

  /** @param game Hears once of each language that has no voice. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly game: Reporter,
  ) {
    host.addController(this);
    this.#listed = new Promise((resolve) => {
      if (this.#voices.length) return resolve(undefined);
      this.#synthesis?.addEventListener?.('voiceschanged', resolve, { once: true });
      setTimeout(resolve, VOICES_WAIT_MS);
    });
  }

  hostConnected(): void {
    this.#chosen.clear();
    this.#synthesis?.addEventListener?.('voiceschanged', this.#chooseAgain);
  }

  hostDisconnected(): void {
    this.#synthesis?.removeEventListener?.('voiceschanged', this.#chooseAgain);
  }

  say(face: Side & { lang: string }): void {
    const [words, language] = [spokenText(face), face.lang];
    if (!words) return;
    const request = (this.#latest = {});
    // Safari speaks only within the click itself.
    if (this.#voices.length) this.#speak(words, language);
    else void this.#listed.then(() => request === this.#latest && this.#speak(words, language));
  }

  /** Whether a face has words, and there is a voice for them. */
  canSay(face: Side & { lang: string }): boolean {
    return Boolean(spokenText(face) && this.#voiceFor(face.lang));
  }

  stop(): void {
    // The page may be saying something of its own.
    if (this.#latest) this.#synthesis?.cancel();
    this.#latest = undefined;
  }

  get #voices(): SpeechSynthesisVoice[] {
    return this.#synthesis?.getVoices() ?? [];
  }

  readonly #chooseAgain = (): void => {
    this.#chosen.clear();
    this.host.requestUpdate();
  };

  #voiceFor(language: string): SpeechSynthesisVoice | undefined {
    if (!this.#chosen.has(language)) {
      const voices = this.#voices;
      // An empty list is yet to be filled.
      if (voices.length) this.#chosen.set(language, bestVoice(voices, language));
    }
    return this.#chosen.get(language);
  }

  #speak(words: string, language: string): void {
    const voice = this.#voiceFor(language);
    if (!voice) {
      this.#latest = undefined;
      if (this.#missing.has(language)) return;
      this.#missing.add(language);
      return this.game.fail(
        'content',
        `This browser has no voice for lang="${language}", so those cards are silent.`,
      );
    }
    const request = this.#latest;
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { lang: language, voice });
    utterance.onend = () => {
      if (request === this.#latest) this.#latest = undefined;
    };
    this.#synthesis?.speak(utterance);
  }
}
