import { html, nothing, type TemplateResult } from 'lit';
import type { WheelOdds } from '../rules.js';
import type { Sector } from './disc.js';
import type { Text } from './text.js';

/** Every prize in full, with its chance unless a server decides. */
export function oddsList(
  prizes: readonly Sector[],
  odds: WheelOdds | null,
  text: Text,
  locale: string,
): TemplateResult {
  const percent = new Intl.NumberFormat(locale, { style: 'percent', maximumSignificantDigits: 3 });
  const chances = new Map(odds?.map(({ id, chance }) => [id, chance]));
  const row = ({ wedge: { slice }, name, paint }: Sector): TemplateResult => {
    const chance = chances.get(slice.id);
    return html`
      <li .style=${paint}>
        <span dir="auto" lang=${slice.lang ?? nothing}>${name}</span>
        ${chance === undefined ? nothing : html`<b>${percent.format(chance)}</b>`}
      </li>
    `;
  };
  return html`
    <section class="odds scrolls-inside" part="odds" tabindex="0" aria-label=${text('odds')}>
      ${odds ? nothing : html`<p>${text('remoteOdds')}</p>`}
      <ul>
        ${prizes.map(row)}
      </ul>
    </section>
  `;
}
