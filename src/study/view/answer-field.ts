import { css, html, nothing, type TemplateResult } from 'lit';
import { isSubmitKey } from '../../design/submit-key.js';
import { MAX_TYPED_LENGTH } from '../../engine/limits.js';
import type { Side } from '../../content/rules/faces.js';
import { sharedEnds } from '../rules/check-answer.js';
import { lowerCase } from '../rules/same-words.js';

/** Any more, and the script is one that is typed with a keyboard of its own. */
const MOST_LETTERS = 40;

/** The letters in these faces that a keyboard may lack. */
export function specialLetters(sides: readonly Side[]): string[] {
  const text = sides
    .map(({ text = '', lang }) => lowerCase(text, lang) + (/ς/.exec(text) ?? ''))
    .join('');
  const letters = new Set(text.normalize().match(/(?![a-z]|\p{sc=Han}|\p{sc=Hang})\p{L}/gu));
  return letters.size > MOST_LETTERS ? [] : [...letters].sort();
}

/** A field that no phone corrects. */
export const answerField = (
  label: string,
  lang: string | undefined,
  onSubmit: () => void,
): TemplateResult => html`
  <input
    class="answer-field"
    part="field"
    aria-label=${label}
    lang=${lang ?? nothing}
    dir="auto"
    maxlength=${MAX_TYPED_LENGTH}
    autocomplete="off"
    autocorrect="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="done"
    data-autofocus
    @keydown=${(event: KeyboardEvent) => {
      if (!isSubmitKey(event)) return;
      // The same key would go on to press the button that takes the focus.
      event.preventDefault();
      if (!event.repeat) onSubmit();
    }}
  />
`;

/** Buttons that type a letter into a field, and leave the focus, and a phone's keyboard, there. */
export function letterButtons(
  letters: readonly string[],
  label: string,
  field: () => HTMLInputElement | null,
): unknown {
  if (letters.length === 0) return nothing;
  const type = (letter: string): void => {
    const input = field();
    input?.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    input?.dispatchEvent(new Event('input'));
    input?.focus();
  };
  return html`
    <div class="letters" part="letters" role="group" aria-label=${label}>
      ${letters.map(
        (letter) =>
          html`<button
            type="button"
            data-repeatable
            @mousedown=${(event: Event) => event.preventDefault()}
            @click=${() => type(letter)}
          >
            ${letter}
          </button>`,
      )}
    </div>
  `;
}

const lettersOf = (text: string): string[] => text.normalize().match(/\P{M}\p{M}*/gu) ?? [];

/** A text, with a mark on the letters in which it differs from another. */
export function markDifference(text: string, other: string): unknown[] {
  const letters = lettersOf(text);
  const [own, theirs] = [lettersOf(lowerCase(text)), lettersOf(lowerCase(other))];
  const [start, end] = sharedEnds(own, theirs);
  const differs = (index: number): boolean =>
    own.length === theirs.length
      ? own[index] !== theirs[index]
      : index >= start && index < own.length - end;
  return letters.map((letter, index) => (differs(index) ? html`<mark>${letter}</mark>` : letter));
}

export const answerFieldStyles = css`
  .answer-field {
    width: 100%;
    min-width: 0;
    min-height: 2.6em;
    padding: 0.2em 0.6em;
    border: var(--fl-border-width, 2px) solid var(--_muted);
    border-radius: var(--_radius);
    background: var(--_paper);
    color: var(--_ink);
    font: inherit;
    /* An iPhone zooms in on a smaller field. */
    font-size: max(16px, 1.35em);
    font-weight: 700;
    text-align: center;
  }

  .letters {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
  }

  .letters button {
    width: max(44px, 2.75em);
    height: max(44px, 2.75em);
    border: var(--fl-border-width, 1px) solid var(--_line);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_paper);
    color: var(--_ink);
    font-weight: 700;
  }

  .letters button:active {
    transform: scale(0.92);
  }

  mark {
    background: none;
    color: inherit;
    text-decoration: underline 0.15em;
    text-underline-offset: 0.2em;
  }
`;
