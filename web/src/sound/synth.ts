import { type Part, RECIPES, type Sound } from "./recipes.ts";

/** Sounds that come together start a little apart, so that each can be made out. */
const STAGGER_SECONDS = 0.14;
/** Any sharper and a struck sound would click. */
const STRIKE_SECONDS = 0.004;

function glide(param: AudioParam, values: readonly number[], start: number, lasts: number): void {
  for (const [step, value] of values.entries()) {
    if (step === 0) param.setValueAtTime(value, start);
    else param.exponentialRampToValueAtTime(value, start + (lasts * step) / (values.length - 1));
  }
}

function noise(context: BaseAudioContext, lasts: number): AudioBufferSourceNode {
  const source = context.createBufferSource();
  const buffer = context.createBuffer(1, Math.ceil(lasts * context.sampleRate), context.sampleRate);
  const samples = buffer.getChannelData(0);
  // Seeded, so that a sound is the same each time.
  let seed = 20_250_101;
  for (let index = 0; index < samples.length; index++) {
    seed = (seed * 48_271) % 2_147_483_647;
    samples[index] = seed / 2 ** 30 - 1;
  }
  source.buffer = buffer;
  return source;
}

function sound(part: Part, out: AudioNode, from: number, level: number): void {
  const { context } = out;
  const { wave, hertz, lasts, swell, mouth, wobble } = part;
  const [start, end] = [from + part.at, from + part.at + lasts];

  function run<Source extends AudioScheduledSourceNode>(source: Source): Source {
    source.start(start);
    source.stop(end);
    return source;
  }

  function filter(type: BiquadFilterType, q: number, path: readonly number[]): AudioNode {
    const node = context.createBiquadFilter();
    node.type = type;
    node.Q.value = q;
    glide(node.frequency, path, start, lasts);
    return node;
  }

  function source(): AudioNode {
    if (wave === "noise") return run(noise(context, lasts)).connect(filter("bandpass", 2, hertz));
    const oscillator = run(context.createOscillator());
    oscillator.type = wave;
    glide(oscillator.frequency, hertz, start, lasts);
    if (wobble) {
      const [shaker, depth] = [run(context.createOscillator()), context.createGain()];
      [shaker.frequency.value, depth.gain.value] = wobble;
      shaker.connect(depth).connect(oscillator.detune);
    }
    return mouth ? oscillator.connect(filter("lowpass", 8, mouth)) : oscillator;
  }

  const envelope = context.createGain();
  const [{ gain }, peak] = [envelope, part.gain * level];
  gain.value = 0;
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(peak, start + (swell ? swell * lasts : STRIKE_SECONDS));
  gain.exponentialRampToValueAtTime(peak * (swell ? 0.5 : 0.03), start + lasts * 0.85);
  gain.linearRampToValueAtTime(0, end);
  source().connect(envelope).connect(out);
}

/** Plays sounds together from `start` on the context's clock, and gives the time when they end. */
export function schedule(sounds: readonly Sound[], out: AudioNode, start: number): number {
  const distinct = [...new Set(sounds)];
  let end = start;
  for (const [place, name] of distinct.entries()) {
    const from = start + place * STAGGER_SECONDS;
    for (const part of RECIPES[name]) {
      sound(part, out, from, distinct.length ** -0.25);
      end = Math.max(end, from + part.at + part.lasts);
    }
  }
  return end;
}
