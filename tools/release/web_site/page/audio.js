// Plays the recordings that tools/release/web_site/made_ahead.py makes.

// The encoder puts 1,105 samples of silence first, at 32,000 a second.
const LEAD_SECONDS = 1105 / 32000;
// A loop is recorded with its start repeated, and played from this far in, so it has no seam.
const LOOP_FROM = 0.25;
const LOOP_SECONDS = 8;
let context;

export function open() {
  if (!globalThis.AudioContext) return false;
  // A browser stays silent until the player has pressed something.
  const start = () => (context ??= new AudioContext()).resume().catch(() => {});
  for (const kind of ["pointerdown", "pointerup", "keydown"]) addEventListener(kind, start, true);
  document.addEventListener("visibilitychange", () => {
    if (context) document.hidden ? context.suspend() : context.resume();
  });
  return true;
}

export class Sound {
  #recording;
  #decoded;
  #volume;
  #gain = 1;
  #fader;

  constructor(recording) {
    this.#recording = recording;
  }

  setVolume(gain) {
    this.#gain = gain;
    if (this.#volume) this.#volume.gain.value = gain;
  }

  play(loop, fadeSeconds) {
    if (!context) return false;
    this.#decoded ??= context.decodeAudioData(this.#recording.buffer);
    this.#volume ??= new GainNode(context, { gain: this.#gain });
    this.#volume.connect(context.destination);
    const source = new AudioBufferSourceNode(context, { loop, loopStart: LOOP_FROM });
    source.loopEnd = LOOP_FROM + LOOP_SECONDS;
    const fader = new GainNode(context, { gain: fadeSeconds ? 0 : 1 });
    if (fadeSeconds) fader.gain.setTargetAtTime(1, context.currentTime, fadeSeconds / 3);
    source.connect(fader).connect(this.#volume);
    const started = this.#decoded.then((buffer) => {
      source.buffer = buffer;
      source.start(0, LEAD_SECONDS);
    });
    this.#fader = (seconds) => {
      fader.gain.setTargetAtTime(0, context.currentTime, seconds / 4);
      started.then(() => source.stop(context.currentTime + seconds));
    };
    return true;
  }

  fadeOut(seconds) {
    this.#fader?.(seconds);
    this.#fader = null;
  }
}
