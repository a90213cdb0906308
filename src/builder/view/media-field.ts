import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import { addressKind } from '../../publish/addresses.js';
import { isEmbedded } from '../editing/media.js';
import type { Wording } from '../texts/wording.js';
import {
  chooseFiles,
  grouped,
  iconButton,
  problemLine,
  textButton,
  valueOf,
  type Field,
} from './controls.js';
import { icon } from './icons.js';

interface MediaField extends Field {
  readonly kind: 'image' | 'audio';
  readonly address: string | undefined;
  readonly onAddress: (address: string | undefined) => void;
  readonly onFiles: (files: File[]) => unknown;
}

/** A picture or a sound, from a file or by its address. */
export function mediaField({ text }: Wording, field: MediaField): TemplateResult {
  const { id, label, kind, address, onAddress, onFiles } = field;
  const place = address ? addressKind(address) : 'web';
  const choose = button({
    label: text('chooseFile'),
    describedBy: `${id}-label`,
    onPress: () => chooseFiles(`${kind}/*`, onFiles),
  });
  // Each letter of a half-typed address would be fetched, so it counts only once it is entered.
  const addressInput = html`<input
    id=${id}
    type="text"
    dir="auto"
    inputmode="url"
    data-own-undo
    autocomplete="off"
    aria-label=${text('addressOf', { name: label })}
    placeholder=${text('orAddress')}
    .value=${address ?? ''}
    @change=${(event: Event) => onAddress(valueOf(event).trim() || undefined)}
  />`;
  const controls = html`
    <div class="media-field">
      <span class="well">${renderSample(field, text('playSound'))}</span>
      <div class="actions">
        ${choose} ${address ? textButton(text('remove'), () => onAddress(undefined)) : nothing}
      </div>
      ${isEmbedded(address) ? html`<p class="help">${text('embedded')}</p>` : addressInput}
      ${kind === 'image' && address ? problemLine({ id: `${id}-load`, problem: text('brokenPicture') }) : nothing}
    </div>
  `;
  const help = place === 'relative' ? text('relativeAddress') : field.help;
  const problem = place ? field.problem : text('badAddress');
  return grouped({ ...field, help, problem }, controls, 'stacked');
}

const markBroken = ({ type, target }: Event): unknown =>
  (target as Element).closest('.media-field')?.toggleAttribute('data-broken', type === 'error');

function renderSample({ kind, address }: MediaField, playLabel: string): TemplateResult {
  if (!address) return icon(kind === 'image' ? 'picture' : 'sound');
  if (kind === 'image')
    return html`<img src=${address} alt="" @load=${markBroken} @error=${markBroken} />`;
  return iconButton('play', playLabel, () => new Audio(address).play().catch(() => undefined));
}

interface ColorField extends Field {
  readonly chosen: string | undefined;
  /** What the game shows while none is chosen. */
  readonly usual?: string;
  readonly onChange: (color: string | undefined) => void;
}

const HEX = /^#?([\da-f]{6}|[\da-f]{3})$/i;

/** A colour to pick, or to type as a brand's guide gives it. */
export function colorField({ text }: Wording, field: ColorField): TemplateResult {
  const { id, label, chosen, usual, onChange } = field;
  const onTyped = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const digits = HEX.exec(input.value.trim())?.[1]?.toLowerCase();
    const isEntered = event.type === 'change';
    if (digits?.length === 6) onChange(`#${digits}`);
    else if (isEntered && digits) onChange(`#${digits.replace(/./g, '$&$&')}`);
    else if (isEntered && !input.value.trim()) onChange(undefined);
    input.setCustomValidity(isEntered && !digits && input.value.trim() ? text('badHex') : '');
    if (isEntered) input.reportValidity();
  };
  const controls = html`
    <div class="color-field">
      ${chosen ? iconButton('restart', text('resetColor', { name: label }), () => onChange(undefined)) : nothing}
      <input
        type="text"
        dir="ltr"
        autocomplete="off"
        spellcheck="false"
        aria-label=${text('colorCode', { name: label })}
        placeholder=${usual ?? text('automatic')}
        .value=${chosen ?? ''}
        @input=${onTyped}
        @change=${onTyped}
      />
      <input
        id=${id}
        type="color"
        aria-label=${label}
        .value=${chosen ?? usual ?? '#ffffff'}
        @input=${(event: Event) => onChange(valueOf(event))}
      />
    </div>
  `;
  return grouped(field, controls);
}
