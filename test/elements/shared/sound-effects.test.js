// Renders each effect with no sound card, and measures it.
import { expect } from '@open-wc/testing';
import { EFFECTS } from '../../../src/features/sound/effects.ts';
import { synthesise } from '../../../src/features/sound/synth.ts';

const RATE = 44_100;
/** About as long as the ear takes to sum a short sound. */
const WINDOW = RATE / 20;

async function render(voices) {
  const context = new OfflineAudioContext(1, RATE * 1.5, RATE);
  synthesise(context, voices);
  return (await context.startRendering()).getChannelData(0);
}

const peakOf = (samples) => samples.reduce((peak, each) => Math.max(peak, Math.abs(each)), 0);

/** The level of the loudest window, in decibels of full scale. */
function loudnessOf(samples) {
  let [energy, most] = [0, 0];
  samples.forEach((each, index) => {
    energy += each ** 2 - (samples[index - WINDOW] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / WINDOW);
}

describe('the sound effects', () => {
  for (const [cue, voices] of Object.entries(EFFECTS)) {
    it(`${cue} is soft, as loud as the others, and over within 1.2 seconds`, async () => {
      const samples = await render(voices);
      expect(loudnessOf(samples)).to.be.within(-29, -24);
      expect(peakOf(samples)).to.be.below(0.5);
      expect(peakOf(samples.subarray(RATE * 1.2))).to.equal(0);
    });
  }

  it('don’t clip even when all sound at once', async () => {
    expect(peakOf(await render(Object.values(EFFECTS).flat()))).to.be.below(1);
  });
});
