import { Random } from '../../engine/random.js';

/** One struck note, or one burst of noise. Times are in seconds. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'noise';
  /** Its frequency in hertz; for noise, the middle of its band. */
  readonly pitch: number;
  /** Where the pitch glides to. */
  readonly to?: number;
  readonly at?: number;
  readonly length: number;
  readonly level: number;
  /** How long it takes to swell. Absent: it is struck. */
  readonly attack?: number;
}

/** Any quicker, and a note begins with a click. */
const STRIKE = 0.003;
const SILENT = 0.001;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    const random = Random.fromSeed('noise');
    noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => random.below(2001) / 1000 - 1));
    noises.set(context, noise);
  }
  return noise;
}

function sourceOf(
  context: BaseAudioContext,
  { wave }: Tone,
): [source: AudioScheduledSourceNode, tuned: OscillatorNode | BiquadFilterNode] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator];
  }
  const source = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.2 });
  source.connect(band);
  return [source, band];
}

/** Plays some tones from now. */
export function synthesise(context: BaseAudioContext, tones: readonly Tone[]): void {
  const now = context.currentTime;
  for (const tone of tones) {
    const { pitch, to = pitch, at = 0, length, level, attack = STRIKE } = tone;
    const [start, end] = [now + at, now + at + length];
    const [source, tuned] = sourceOf(context, tone);
    tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + attack)
      .exponentialRampToValueAtTime(SILENT, end);
    tuned.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}
