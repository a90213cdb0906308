import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { download } from '../../design/download.js';
import { faceName } from '../../content/rules/faces.js';
import { button } from '../../design/button.js';
import { METAS } from '../../entries/catalog/metas.js';
import { formatPercent } from '../../language/messages.js';
import type { Intake } from '../editing/intake.js';
import { markbookOf } from '../editing/take-results.js';
import { homeworkIn, type Homework } from '../library/homework.js';
import { Markbook, type Marks } from '../library/markbook.js';
import { nameSome } from '../texts/wording.js';
import { chooseFiles, note, selectField, textButton, valueOf } from '../view/controls.js';
import { icon } from '../view/icons.js';
import { LibraryView } from '../view/library-view.js';
import { settingField } from '../view/setting-field.js';
import { classTable } from './class-table.js';
import { readClass } from './names.js';
import { tally, type Tally, type WordTally } from './tally.js';
import { mostMissedFirst, practise, resultsFile, wordsToTeach } from './use-results.js';

const WORDS_IN_VIEW = 10;
const MOST_OFFERED_CLASSES = 6;

interface Stored extends Marks {
  /** The classes of all the teacher's games. */
  readonly classes: readonly string[];
}

/** Who has handed in, who hasn't, and which words the class missed. */
export class ResultsPage extends LibraryView<Stored> {
  declare intake: Intake;
  /** The name of the earlier list that is on show. */
  #chosen: string | undefined;
  /** The teacher's own ticks, by the word's id. */
  readonly #ticks = new Map<string, boolean>();
  #showsAllWords = false;
  /** The switch stays in view once it has been switched on here. */
  #offersHandIn = false;

  protected async read(): Promise<Stored> {
    const { editor } = this;
    const [marks, classes] = await Promise.all([
      markbookOf(editor).read(),
      Markbook.classes(editor.library),
    ]);
    return { ...marks, classes };
  }

  protected override render(): unknown {
    const { editor, stored: marks } = this;
    if (!marks) return nothing;
    const all = homeworkIn(marks, editor.review.setup);
    const homework = all.find(({ name }) => name === this.#chosen) ?? all[0];
    const sums = tally(marks, homework, editor.wording.language);
    const handIn = editor.review.settings.find(({ name }) => name === 'handIn');
    this.#offersHandIn ||= !handIn?.value;
    return html`
      ${handIn && this.#offersHandIn ? html`<div class="fields">${settingField(editor, handIn)}</div>` : nothing}
      <div class="results-inputs">
        ${this.#renderWayIn()} ${this.#renderClassNames(marks, sums)}
      </div>
      ${all.length > 1 ? this.#renderLists(all, homework) : nothing}
      ${sums.pupils.length ? this.#renderSums(marks, sums) : html`<p class="help">${this.text('noResults')}</p>`}
      ${this.#renderRemoved(marks)}
      <p class="help">${this.text('codesProveNothing')}</p>
    `;
  }

  #renderLists(all: readonly Homework[], shown: Homework): TemplateResult {
    const choices = all.map(({ name, words, results: [first] }, index) => {
      const some = nameSome(
        words.map(({ prompt, answer }) => prompt || answer),
        3,
      );
      const earlier = index && first && `${this.editor.wording.date(first.date)} · ${some}`;
      return { value: name, label: earlier || this.text('presentList') };
    });
    const onChange = (name: string): void => {
      this.#chosen = name;
      this.#ticks.clear();
      this.requestUpdate();
    };
    const field = { id: 'homework', label: this.text('resultsFor') };
    return selectField(field, { choices, value: shown.name, onChange }, 'which-list');
  }

  /** The box stays empty: a chat may hold much that is private, and only its codes are kept. */
  #renderWayIn(): TemplateResult {
    const take = (event: InputEvent): void => {
      const box = event.target as HTMLTextAreaElement;
      if (event.isComposing || (!event.data?.[1] && /^(insertText|delete)/.test(event.inputType)))
        return;
      void this.intake.take(box.value);
      box.value = '';
    };
    const open = (): void => chooseFiles('', (files) => this.intake.takeFiles(files));
    return html`
      <div class="way-in">
        <label for="codes">${icon('paste')}${this.text('pasteCodes')}</label>
        <textarea
          id="codes"
          dir="ltr"
          rows="2"
          spellcheck="false"
          placeholder="FL1…"
          aria-describedby="codes-help"
          data-own-undo
          @paste=${keepFromPage}
          @input=${take}
        ></textarea>
        <div class="actions">
          ${button({ label: this.text('openCodes'), onPress: open })}
          <p class="help" id="codes-help">${this.text('pasteCodesHelp')}</p>
        </div>
      </div>
    `;
  }

  #renderClassNames(marks: Stored, { classNames }: Tally): TemplateResult {
    const set = (names: string): void => {
      this.editor.game.store();
      this.show({ ...marks, classNames: names });
      void markbookOf(this.editor).setClassNames(names);
    };
    const offer = (names: string): TemplateResult => {
      const all = readClass(names);
      const label = this.text('sameClass', {
        names: all.slice(0, 2).join(', '),
        count: all.length,
      });
      return textButton(label, () => (set(names), this.focusOn('#class-names')));
    };
    return html`
      <div class="class-names">
        <label for="class-names">${this.text('classNames')}</label>
        <textarea
          id="class-names"
          rows="4"
          dir="auto"
          spellcheck="false"
          aria-describedby="class-help"
          data-own-undo
          .value=${live(marks.classNames)}
          @paste=${keepFromPage}
          @input=${(event: Event) => set(valueOf(event))}
        ></textarea>
        <p class="help" id="class-help">
          ${this.text(classNames.length ? 'classSize' : 'classNamesHelp', { count: classNames.length })}
        </p>
        ${marks.classNames ? nothing : marks.classes.slice(0, MOST_OFFERED_CLASSES).map(offer)}
      </div>
    `;
  }

  #renderSums(marks: Marks, sums: Tally): TemplateResult {
    const { editor } = this;
    const { pupils, missing, classNames, words } = sums;
    const grades = pupils.flatMap(({ attempts }) => attempts[0].grade ?? []);
    const mean = grades.reduce((sum, grade) => sum + grade, 0) / grades.length;
    const count = classNames.length - missing.length;
    const exportCsv = (): void => download(resultsFile(editor, sums, navigator.language));
    const absent = html`<b>${this.text('missingPupils', { count: missing.length })}</b>
      <ul class="missing">
        ${missing.map((name) => html`<li><bdi>${name}</bdi></li>`)}
      </ul>`;
    return html`
      <div class="results-sums">
        <section aria-labelledby="class-title">
          <header>
            <h3 id="class-title">
              ${classNames.length ? this.text('handedInOf', { count, total: classNames.length }) : this.text('handedIn', { count: pupils.length })}
            </h3>
            ${grades.length ? html`<p class="help">${this.text('meanGrade', { grade: formatPercent(mean, editor.wording.language) })}</p>` : nothing}
            ${button({ label: this.text('exportResults'), onPress: exportCsv })}
          </header>
          ${missing.length ? note('alert', absent) : nothing} ${classTable(editor, marks, sums)}
        </section>
        ${words.length ? this.#renderWords(marks, sums) : nothing}
      </div>
    `;
  }

  #renderWords({ classNames }: Marks, sums: Tally): TemplateResult {
    const { editor } = this;
    const missed = mostMissedFirst(sums);
    const suggested = wordsToTeach(sums);
    const ticked = missed.filter(
      ({ word, isInList }) => isInList && (this.#ticks.get(word.id) ?? suggested.includes(word)),
    );
    const least = METAS[editor.draft.game]?.content?.min ?? 1;
    const shown = missed.filter(
      (each, index) => this.#showsAllWords || index < WORDS_IN_VIEW || ticked.includes(each),
    );
    const showAll = (): void => {
      this.#showsAllWords = true;
      this.requestUpdate();
      void this.focusOn('#practise');
    };
    const table = html`
      <table class="marks" aria-labelledby="words-title">
        <thead>
          <tr>
            <th scope="col">${this.text('word')}</th>
            <th scope="col">
              <span class="key">${this.text('gotWrong')}</span>
              <span class="key almost">${this.text('gotAlmost')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          ${shown.map((each) => this.#renderWord(each, ticked.includes(each)))}
        </tbody>
      </table>
      <div class="actions">
        ${button({
          id: 'practise',
          label: this.text('practiseWords', { count: ticked.length }),
          primary: true,
          unavailable: ticked.length < least,
          onPress: () =>
            practise(
              editor,
              ticked.map(({ word }) => word),
              classNames,
            ),
        })}
        ${ticked.length < least ? html`<p class="help">${this.text('tickMore', { count: least })}</p>` : nothing}
        ${shown.length < missed.length ? textButton(this.text('allMissed', { count: missed.length }), showAll) : nothing}
      </div>
    `;
    return html`
      <section aria-labelledby="words-title">
        <header>
          <h3 id="words-title">${this.text('teachAgain')}</h3>
          <p class="help">${this.text(missed.length ? 'teachAgainHelp' : 'noneMissed')}</p>
        </header>
        ${missed.length ? table : nothing}
      </section>
    `;
  }

  #renderWord(
    { word, isInList, wrong, almost, asked }: WordTally,
    isTicked: boolean,
  ): TemplateResult {
    const tick = (): void => {
      this.#ticks.set(word.id, !isTicked);
      this.requestUpdate();
    };
    const row = this.editor.draft.rows.find(({ id }) => isInList && id === word.id);
    const picture = row && faceName(row.prompt) === word.prompt && row.prompt.image;
    const width = (count: number): string => `width:${(100 * count) / asked}%`;
    return html`
      <tr>
        <th scope="row">
          <label class="check">
            <input
              type="checkbox"
              ?disabled=${!isInList}
              .checked=${live(isTicked)}
              @change=${tick}
            />
            ${picture ? html`<img src=${picture} alt="" />` : nothing}
            <span>
              <bdi>${word.prompt}</bdi>
              <span class="help"
                ><bdi>${word.answer}</bdi
                >${isInList ? nothing : ` · ${this.text('leftTheList')}`}</span
              >
            </span>
          </label>
        </th>
        <td class="misses">
          <span class="bar" role="img" aria-label=${this.text('wrongAndAlmost', { wrong, almost })}>
            <i .style=${width(wrong)}></i><i class="almost" .style=${width(almost)}></i>
          </span>
          <b>${this.text('someOf', { count: wrong + almost, total: asked })}</b>
        </td>
      </tr>
    `;
  }

  #renderRemoved({ removed }: Marks): unknown {
    if (removed.length === 0) return nothing;
    const putBack = (): void => {
      void markbookOf(this.editor).setKept(removed, true);
      void this.focusOn('#codes');
    };
    return html`<p>
      ${textButton(this.text('putResultsBack', { count: removed.length }), putBack)}
    </p>`;
  }
}

/** The page would take a pasted table for a list. Pasted files are still its to take. */
function keepFromPage(event: ClipboardEvent): void {
  if (event.clipboardData?.getData('text/plain')) event.stopPropagation();
}
