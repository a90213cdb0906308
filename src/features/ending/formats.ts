export function formatMinutes(minutes: number, locale: string): string {
  const amount = (value: number, unit: string): string[] =>
    value ? [value.toLocaleString(locale, { style: 'unit', unit })] : [];
  return [...amount(Math.floor(minutes / 60), 'hour'), ...amount(minutes % 60, 'minute')].join(' ');
}

/** @param day A date as YYYY-MM-DD, which belongs to no time zone. */
export const formatDay = (day: string, locale: string, form: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(locale, { ...form, timeZone: 'UTC' });
