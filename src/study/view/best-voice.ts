/** Apple's joke voices, and its robotic ones, which it lists before a language's usual voice. */
const NOVELTY =
  /^(albert|bad news|bahh|bells|boing|bubbles|cellos|eddy|flo|fred|good news|grandma|grandpa|jacques|jester|junior|kathy|organ|ralph|reed|rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\b/i;
/** The jokes are all in English, and their names are translated, so its usual voices are named too. */
const USUAL = /^(samantha|daniel)\b/i;
/** eSpeak lists a hundred variants of each voice, such as `German+croak`. */
const VARIANT = /\+/;

/** A tag's language and its likeliest region. Firefox on Android writes `eng-US-f000` or `eng-USA`. */
function readTag(tag: string): { language: string; region?: string } {
  const [start = ''] =
    /^[a-z]{2,3}(-[a-z]{4}\b)?(-([a-z]{2}(?=[a-z]?\b)|\d{3}))?/i.exec(tag.replaceAll('_', '-')) ??
    [];
  if (!start) return { language: tag };
  const { language, region } = new Intl.Locale(start).maximize();
  // Chinese is spoken as Cantonese there, and Norwegian goes by two codes.
  if (language === 'zh' && /HK|MO/.test(region ?? '')) return { language: 'yue', region };
  return { language: language === 'no' ? 'nb' : language, region };
}

/** A language's usual voice: of its region if there is one, and on the device sooner than remote. */
export function bestVoice(
  voices: readonly SpeechSynthesisVoice[],
  lang: string,
): SpeechSynthesisVoice | undefined {
  const { language, region } = readTag(lang);
  // Thousands of voices may share a hundred tags.
  const tags = [...new Set(voices.map((voice) => voice.lang))];
  const spoken = tags.filter((tag) => readTag(tag).language === language);
  const regional = spoken.filter((tag) => readTag(tag).region === region);
  const rank = (voice: SpeechSynthesisVoice): number =>
    16 * Number(!NOVELTY.test(voice.name) && !VARIANT.test(voice.name)) +
    8 * Number(regional.includes(voice.lang)) +
    4 * Number(voice.localService) +
    2 * Number(USUAL.test(voice.name)) +
    Number(voice.default);
  return voices
    .filter((voice) => spoken.includes(voice.lang))
    .sort((one, other) => rank(other) - rank(one))[0];
}
