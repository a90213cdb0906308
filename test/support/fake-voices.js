/**
 * Stands in for the browser's speech, with a voice for each language, and logs to `window.said`.
 * It counts in `window.listings` how often the voices are asked for. It can be an init script.
 * Gives the function that undoes it.
 */
export function fakeVoices(languages) {
  const fakes = {
    SpeechSynthesisUtterance: class {
      constructor(text) {
        this.text = text;
      }
    },
    speechSynthesis: Object.assign(new EventTarget(), {
      getVoices() {
        window.listings++;
        return languages.map((lang) => ({ lang, localService: true, default: false }));
      },
      speak: ({ voice, text }) => window.said.push(`${voice.lang}: ${text}`),
      cancel: () => window.cancelled++,
    }),
    said: [],
    cancelled: 0,
    listings: 0,
  };
  const originals = Object.keys(fakes).map((name) => [
    name,
    Object.getOwnPropertyDescriptor(window, name),
  ]);
  for (const [name, value] of Object.entries(fakes)) {
    Object.defineProperty(window, name, { value, configurable: true, writable: true });
  }
  return () => {
    for (const [name, original] of originals) {
      if (original) Object.defineProperty(window, name, original);
      else delete window[name];
    }
  };
}
