import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LANGUAGES, THEMES } from '../../entries/catalog/names.js';
import { withoutBlanks } from '../../engine/json.js';
import type { Look } from '../../publish/game-setup.js';
import { contrast, inkFor, LEAST_CONTRAST } from '../model/contrast.js';
import type { Editor } from '../editing/editor.js';
import { describeMediaRefusal, isPicture, readPicture, wordsIn } from '../editing/media.js';
import type { TextKey } from '../texts/wording.js';
import {
  grouped,
  labelled,
  note,
  segments,
  selectField,
  takeFiles,
  textButton,
  textField,
  valueOf,
} from './controls.js';
import type { GameColors } from './game-frame.js';
import { colorField, mediaField } from './media-field.js';

const USUAL_RADIUS = 0.875;
const THEME_NAMES: Readonly<Record<string, TextKey>> = {
  '': 'themeOwn',
  candy: 'themeCandy',
  'high-contrast': 'themeHighContrast',
  paper: 'themePaper',
  plain: 'themePlain',
};

const dress = (editor: Editor, change: Look): void =>
  editor.change(
    { look: withoutBlanks({ ...editor.draft.look, ...change }) },
    `${Object.keys(change)}`,
  );

/** @param shown The colours that the previewed game really has. */
export function lookStep(editor: Editor, shown: GameColors | undefined): TemplateResult {
  const { wording, draft } = editor;
  const color = (role: keyof GameColors, label: TextKey): TemplateResult =>
    colorField(wording, {
      id: `color-${role}`,
      label: wording.text(label),
      chosen: draft.look[role],
      usual: shown?.[role],
      onChange: (chosen) => dress(editor, { [role]: chosen }),
    });
  return html`
    <div class="fields">
      ${themes(editor)} ${color('surface', 'surfaceColor')} ${color('text', 'textColor')}
      ${color('accent', 'accentColor')}
      <div role="status">${shown ? contrastWarnings(editor, shown) : nothing}</div>
      ${logo(editor)} ${language(editor)} ${scheme(editor)} ${corners(editor)}
    </div>
  `;
}

/** The author's own colours would hide the theme's, so they give way. */
function pickTheme(editor: Editor, theme: string): void {
  const { surface, text, accent, ...rest } = editor.draft.look;
  if (!(surface ?? text ?? accent)) return dress(editor, { theme });
  const look = withoutBlanks({ ...rest, theme });
  editor.replace({ ...editor.draft, look }, editor.wording.text('themeReplacedColors'));
}

function themes(editor: Editor): TemplateResult {
  const { text } = editor.wording;
  const swatches = ['', ...THEMES].map((theme) => {
    const name = THEME_NAMES[theme];
    return html`
      <label class="theme">
        <input
          type="radio"
          name="theme"
          .checked=${live(theme === (editor.draft.look.theme ?? ''))}
          @change=${() => pickTheme(editor, theme)}
        />
        <span class="swatch" data-fl-theme=${theme || nothing}></span>
        ${name ? text(name) : theme}
      </label>
    `;
  });
  const field = { id: 'theme', label: text('theme') };
  return grouped(field, html`<div class="themes">${swatches}</div>`, 'stacked');
}

function contrastWarnings(editor: Editor, shown: GameColors): unknown {
  const { text } = editor.wording;
  const { look } = editor.draft;
  return (['text', 'accent'] as const).map((role) => {
    const ratio = contrast(shown[role], shown.surface);
    const least = LEAST_CONTRAST[role];
    if (!(look[role] ?? look.surface) || ratio >= least) return nothing;
    const key = role === 'text' ? 'lowTextContrast' : 'lowAccentContrast';
    const fix = (): void => dress(editor, { [role]: inkFor(shown.surface) });
    return note(
      'alert',
      html`${text(key, { ratio: Math.floor(ratio * 10) / 10, least })}
      ${textButton(text('fixContrast'), fix)}`,
    );
  });
}

function logo(editor: Editor): TemplateResult {
  const { wording, draft } = editor;
  const { image, alt = '' } = draft.look.logo ?? {};
  const take = async ([file]: File[]): Promise<void> => {
    try {
      if (file)
        dress(editor, { logo: { image: await readPicture(file), alt: alt || wordsIn(file) } });
    } catch (error) {
      editor.tell({ text: describeMediaRefusal(error, wording), isError: true });
    }
  };
  const picture = mediaField(wording, {
    id: 'logo',
    label: wording.text('logo'),
    kind: 'image',
    address: image,
    onAddress: (address) => dress(editor, { logo: address ? { image: address, alt } : undefined }),
    onFiles: take,
  });
  const description =
    image &&
    textField(
      { id: 'logo-alt', label: wording.text('logoAlt'), help: wording.text('altHelp') },
      { value: alt, onChange: (typed) => dress(editor, { logo: { image, alt: typed } }) },
    );
  return html`
    <div class="logo-fields" @drop=${(event: DragEvent) => take(takeFiles(event, isPicture))}>
      ${picture} ${description}
    </div>
  `;
}

function language(editor: Editor): TemplateResult {
  const { wording, draft } = editor;
  const choices = [...new Set([...LANGUAGES, draft.lang])]
    .map((value) => ({ value, label: wording.languageName(value) }))
    .sort((one, other) => one.label.localeCompare(other.label, wording.language));
  return selectField(
    { id: 'game-language', label: wording.text('gameLanguage') },
    { choices, value: draft.lang, onChange: (lang) => editor.change({ lang }) },
  );
}

function scheme(editor: Editor): TemplateResult {
  const { text } = editor.wording;
  const choices = (['light', 'dark', 'auto'] as const).map((value) => ({
    value,
    label: text(`${value}Scheme`),
  }));
  return grouped(
    { id: 'scheme', label: text('scheme') },
    segments('scheme', {
      choices,
      value: editor.draft.look.scheme ?? 'light',
      onChange: (value) => dress(editor, { scheme: value as Look['scheme'] }),
    }),
  );
}

const corners = (editor: Editor): TemplateResult =>
  labelled(
    { id: 'corners', label: editor.wording.text('corners') },
    html`<input
      id="corners"
      type="range"
      min="0"
      max="1.5"
      step="0.125"
      .value=${`${editor.draft.look.radius ?? USUAL_RADIUS}`}
      @input=${(event: Event) => dress(editor, { radius: Number(valueOf(event)) })}
    />`,
  );
