import { html, nothing, type TemplateResult } from 'lit';
import { attributeName } from '../../engine/options.js';
import type { SettingTexts } from '../../games/meta.js';
import type { Editor } from '../editing/editor.js';
import { WORD_GAMES } from '../model/fit.js';
import type { Setting } from '../model/settings.js';
import {
  checkbox,
  grouped,
  labelled,
  segments,
  selectField,
  switchField,
  textField,
  textInput,
  type Choice,
  type Field,
} from './controls.js';

const MOST_SEGMENTS = 3;
const MOST_LISTED_NUMBERS = 100;
const OTHER = ' ';

/** What an option's own entry doesn't say of the control that suits it. */
const WORDS: Readonly<Record<string, readonly string[]>> = { seed: ['daily'] };
const LISTS: Readonly<Record<string, readonly string[]>> = {
  ask: ['name', 'phone', 'email'],
  games: WORD_GAMES,
};

interface Context {
  readonly setting: Setting;
  readonly field: Field;
  readonly texts: SettingTexts;
  readonly set: (typed: string | undefined) => void;
}

/** One setting, with the control that its kind calls for. */
export function settingField(editor: Editor, setting: Setting): TemplateResult {
  const texts = editor.wording.setting(editor.draft.game, setting.name) ?? ownTexts(setting);
  const field = {
    id: `setting-${setting.attribute}`,
    label: texts.label,
    help: texts.help,
    problem: describeRefusal(editor, setting, texts),
  };
  return controlFor(setting)({ setting, field, texts, set: (typed) => editor.set(setting, typed) });
}

function controlFor({ name, option, isDuration }: Setting): (context: Context) => TemplateResult {
  const { kind, choices = [], fallback, words = WORDS[name], min = 0, max = Infinity } = option;
  if (name in LISTS) return checklist;
  if (isDuration) return seconds;
  if (kind === 'switch' || (choices.length === 1 && fallback === null)) return toggle;
  if (kind === 'choice') return choice;
  if (kind !== 'number') return words ? wordOrText : freeText;
  if (!words) return number;
  return max - min <= MOST_LISTED_NUMBERS ? listedNumber : wordOrText;
}

const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

const ownTexts = ({ name, option }: Setting): SettingTexts => ({
  label: sentence(attributeName(name).replaceAll('-', ' ')),
  help: option.help?.replaceAll('`', ''),
});

function describeRefusal(
  { wording }: Editor,
  { refusal, option, isDuration }: Setting,
  texts: SettingTexts,
): string | undefined {
  if (!refusal) return undefined;
  const { kind, min = 0, max = 0, words } = option;
  const own = texts[refusal.kind];
  if (own) return own;
  if (refusal.kind === 'conflict' || kind !== 'number' || words) {
    return wording.text('refused', { fix: refusal.fix });
  }
  return isDuration
    ? wording.text('badSeconds', { min: min / 1000, max: max / 1000 })
    : wording.text('badNumber', { min, max });
}

const named = ({ texts }: Context, values: readonly unknown[]): Choice[] =>
  values.map(String).map((value) => ({ value, label: texts.values?.[value] ?? sentence(value) }));

const unsetChoice = ({ setting, texts }: Context): Choice[] =>
  setting.option.fallback === null ? [{ value: '', label: texts.unset ?? '—' }] : [];

/** The game's own default needs no attribute. */
const setUnlessUsual =
  ({ setting, set }: Context) =>
  (typed: string): void =>
    set(typed === String(setting.option.fallback ?? '') ? undefined : typed);

function toggle({ setting, field, set }: Context): TemplateResult {
  const { fallback, option } = setting;
  // A refused switch shows as the author left it, so that they can switch it back.
  const isOn = setting.refusal ? !fallback : Boolean(setting.value);
  const on = String(option.choices?.[0] ?? '');
  return switchField(field, isOn, (wanted) =>
    set(wanted === Boolean(fallback) ? undefined : wanted ? on : 'off'),
  );
}

function choice(context: Context): TemplateResult {
  const { setting, field } = context;
  const choosing = {
    choices: [...unsetChoice(context), ...named(context, setting.option.choices ?? [])],
    value: setting.typed ?? String(setting.value ?? ''),
    onChange: setUnlessUsual(context),
  };
  return choosing.choices.length > MOST_SEGMENTS
    ? selectField(field, choosing)
    : grouped(field, segments(field.id, choosing));
}

function listedNumber(context: Context): TemplateResult {
  const { setting, field } = context;
  const { min = 0, max = 0, words = [] } = setting.option;
  const value = setting.typed ?? String(setting.value ?? '');
  const numbers = Array.from({ length: max - min + 1 }, (_, index) => `${min + index}`);
  const offered = [...words, ...numbers].filter((each) => each === value || setting.accepts(each));
  return selectField(field, {
    choices: [...unsetChoice(context), ...named(context, offered)],
    value,
    onChange: setUnlessUsual(context),
  });
}

const number = ({ setting, field, texts, set }: Context): TemplateResult =>
  labelled(
    field,
    textInput(field, {
      value: setting.typed ?? '',
      placeholder: String(setting.option.fallback ?? texts.unset ?? ''),
      inputMode: 'numeric',
      onChange: (typed) => set(typed || undefined),
    }),
    'short',
  );

function seconds({ setting, field, texts, set }: Context): TemplateResult {
  const onInput = ({ target }: Event): void => {
    const { valueAsNumber } = target as HTMLInputElement;
    set(Number.isNaN(valueAsNumber) ? undefined : `${Math.round(valueAsNumber * 1000)}`);
  };
  // The value is bound as an attribute, which leaves alone what is being typed, such as "1.0".
  const input = html`<input
    id=${field.id}
    type="number"
    min="0"
    step="any"
    value=${setting.typed ? Number(setting.typed) / 1000 : nothing}
    placeholder=${Number(setting.option.fallback) / 1000 || (texts.unset ?? '')}
    aria-invalid=${field.problem ? 'true' : nothing}
    @input=${onInput}
  />`;
  return labelled(field, input, 'short');
}

const freeText = ({ setting, field, texts, set }: Context): TemplateResult =>
  textField(field, {
    value: setting.typed ?? '',
    placeholder: texts.example ?? texts.unset,
    onChange: (typed) => set(typed || undefined),
  });

/** A list of the option's words, whose last choice opens a field for any other text. */
function wordOrText(context: Context): TemplateResult {
  const { setting, field, texts, set } = context;
  const { typed, name, option } = setting;
  const words = option.words ?? WORDS[name] ?? [];
  const isOther = typed !== undefined && !words.includes(typed);
  const other = texts.other ?? '…';
  const list = selectField(isOther ? { ...field, problem: undefined } : field, {
    choices: [...unsetChoice(context), ...named(context, words), { value: OTHER, label: other }],
    value: isOther ? OTHER : (typed ?? String(setting.value ?? '')),
    onChange: (value) => set(value === OTHER ? (texts.example ?? '') : value || undefined),
  });
  const own = { id: `${field.id}-other`, label: other, help: texts.otherHelp };
  return html`${list}
  ${isOther ? textField({ ...own, problem: field.problem }, { value: typed, onChange: set }) : nothing}`;
}

function checklist(context: Context): TemplateResult {
  const { setting, field } = context;
  const all = LISTS[setting.name] ?? [];
  const usual = String(setting.option.fallback ?? all.join(' '));
  const chosen = String(setting.refusal ? setting.typed : (setting.value ?? usual)).split(/[ ,]/);
  const boxes = named(context, all).map(({ value, label }) =>
    checkbox(label, chosen.includes(value), (isOn) => {
      const list = all.filter((each) => (each === value ? isOn : chosen.includes(each))).join(' ');
      context.set(list === usual ? undefined : list || 'none');
    }),
  );
  return grouped(field, html`<div class="checks">${boxes}</div>`, 'stacked');
}
