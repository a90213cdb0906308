export const formatPercent = (share: number, locale: string): string =>
  // Only a perfect game shows as 100%.
  (share < 1 ? Math.min(share, 0.99) : 1).toLocaleString(locale, { style: 'percent' });

export function formatMinutes(minutes: number, locale: string): string {
  const amount = (value: number, unit: string): string[] =>
    value ? [value.toLocaleString(locale, { style: 'unit', unit })] : [];
  return [...amount(Math.floor(minutes / 60), 'hour'), ...amount(minutes % 60, 'minute')].join(' ');
}

/** @param day A date as YYYY-MM-DD, which belongs to no time zone. */
export const formatDay = (day: string, locale: string, form: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(locale, { ...form, timeZone: 'UTC' });
