/** Norwegian is written `no` or, more exactly, `nb` and `nn`. */
const family = (tag: string): string => tag.replace(/-.*/, '').replace(/^n[bn]$/, 'no');

/** The variety that a language follows outside the regions of its usual one. */
const ABROAD: Readonly<Record<string, { home: RegExp; region: string }>> = {
  en: { home: /US|CA|PH|PR/, region: 'GB' },
  es: { home: /ES|GQ/, region: '419' },
  pt: { home: /BR/, region: 'PT' },
};

/** How many ways an offered language is like the wanted one, weighted from the most telling. */
function likeness(offered: string, wanted: Intl.Locale): number {
  const written = new Intl.Locale(offered);
  const { language, script, region } = written.maximize();
  const abroad = ABROAD[language];
  return [
    script === wanted.script,
    // Of the three Norwegians, only Nynorsk is another written language.
    (language === 'nn') === (wanted.language === 'nn'),
    region === wanted.region,
    region === abroad?.region && !abroad?.home.test(wanted.region ?? ''),
    written.region === undefined,
  ].reduce((score, isAlike) => score * 2 + Number(isAlike), 0);
}

/** The offered varieties of a language, best first. All tags are in their standard form. */
export function matchLanguage(wanted: string, offered: Iterable<string>): string[] {
  const related = [...new Set(offered)].filter((each) => family(each) === family(wanted));
  // The first use of `Intl` is slow, and most pages have only one variety.
  if (related.length < 2) return related;
  const locale = new Intl.Locale(wanted).maximize();
  const score = (each: string): number =>
    each === wanted ? Number.MAX_VALUE : likeness(each, locale);
  return related.sort((one, other) => score(other) - score(one));
}
