import type { TemplateResult } from 'lit';
import type { Editor, Step } from '../editing/editor.js';
import { textButton } from './controls.js';

export function stepLink(editor: Editor, step: Step): TemplateResult {
  const { text } = editor.wording;
  return textButton(text('goToStep', { step: text(step) }), () => editor.goTo(step));
}
