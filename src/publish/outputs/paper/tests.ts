// The matching sheet, the written test and the multiple-choice test.
import { html, nothing, type TemplateResult } from 'lit';
import type { Random } from '../../../engine/random.js';
import type { Question } from '../../../study/rules/list.js';
import { longestOf, renderSide, type Sheet } from './parts.js';
import {
  hasPicture,
  matchUp,
  multipleChoice,
  splitEvenly,
  toBeWritten,
  type Choice,
} from './questions.js';

const LETTERS = 'ABCDEFGHJKLM';
const MOST_PICTURES_TO_MATCH = 8;
/** Past this, a side needs more than half a line. */
const SHORT_TEXT = 36;
const HANDWRITTEN_LETTERS_A_LINE = 42;
const MOST_LINES = 6;

function renderKey(
  entries: readonly (Pick<Choice, 'question'> & Partial<Choice>)[],
): TemplateResult {
  const rows = entries.map(({ question, right }, index) => {
    const accepted = right || question.isBackward ? [] : (question.item.accept ?? []);
    return html`<tr>
      <td class="number">${index + 1}</td>
      ${right ? html`<th>${right.map((place) => LETTERS[place]).join(' / ')}</th>` : nothing}
      <td>${renderSide(question.prompt)}</td>
      <td>
        <b>${renderSide(question.answer)}</b>${accepted.map((text) => html` / <bdi>${text}</bdi>`)}
      </td>
    </tr>`;
  });
  return html`<table class="key">
    ${rows}
  </table>`;
}

/** The side with the longer texts gets more of the line. */
function columnsFor(questions: readonly Question[]): string {
  const [prompts, answers] = (['prompt', 'answer'] as const).map(
    (side) => longestOf(questions.map((question) => question[side])) > SHORT_TEXT,
  );
  return `--prompts:${prompts ? 2 : 1}fr;--answers:${answers ? 2 : 1}fr`;
}

export function matchingSheet(questions: readonly Question[], random: Random): Sheet[] {
  const most = questions.some(hasPicture) ? MOST_PICTURES_TO_MATCH : LETTERS.length;
  const groups = splitEvenly(questions, most).map((group) => matchUp(group, random));
  const all = groups.flat();
  const renderRow = (choice: Choice, place: number): TemplateResult => html`
    <li>
      <span class="number">${all.indexOf(choice) + 1}</span><span class="box"></span>
      ${renderSide(choice.question.prompt)}
      <span class="letter">${LETTERS[place]}</span> ${renderSide(choice.options[place] ?? {})}
    </li>
  `;
  const body = groups.map(
    (group) =>
      html`<ol class="matching" .style=${columnsFor(questions)}>
        ${group.map(renderRow)}
      </ol>`,
  );
  return [{ questions, body, key: renderKey(all) }];
}

export function writtenSheet(asked: readonly Question[]): Sheet[] {
  const questions = toBeWritten(asked);
  // All have the room that a longish answer needs, so that the room gives nothing away.
  const lengths = questions
    .map(({ answer }) => longestOf([answer]))
    .sort((one, other) => one - other);
  const longish = lengths[Math.floor(lengths.length * 0.8)] ?? 0;
  const length = Math.min(Math.ceil(longish / HANDWRITTEN_LETTERS_A_LINE), MOST_LINES);
  const rows = questions.map(
    ({ prompt }, index) =>
      html`<li>
        <span class="number">${index + 1}</span> ${renderSide(prompt)}
        <span>${Array.from({ length }, () => html`<span class="line"></span>`)}</span>
      </li>`,
  );
  const body = html`<ol class="written" .style=${columnsFor(questions)}>
    ${rows}
  </ol>`;
  return [{ questions, body, key: renderKey(questions.map((question) => ({ question }))) }];
}

export function choiceSheet(asked: readonly Question[], random: Random): Sheet[] {
  const choices = multipleChoice(asked, random);
  const longest = longestOf(choices.flatMap(({ options }) => options));
  const columns = longest > SHORT_TEXT ? 1 : longest > SHORT_TEXT / 2 ? 2 : 4;
  const rows = choices.map(
    ({ question, options }, index) =>
      html`<li>
        <span class="number">${index + 1}</span> <b>${renderSide(question.prompt)}</b>
        <ol>
          ${options.map((side, place) => html`<li><span class="letter">${LETTERS[place]}</span>${renderSide(side)}</li>`)}
        </ol>
      </li>`,
  );
  const body = html`<ol class="choice" .style=${`--columns:${columns}`}>
    ${rows}
  </ol>`;
  return [{ questions: choices.map(({ question }) => question), body, key: renderKey(choices) }];
}
