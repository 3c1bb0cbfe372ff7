// Quiet sounds, made here so that there is nothing to download.

const SWITCH = "barpoint.sound";
const VOLUME = 0.35;
// Each knock is [seconds from now, pitch in Hz, loudness].
const KNOCKS = {
  dice: [
    [0, 2600, 0.5],
    [0.07, 3100, 0.35],
    [0.16, 2300, 0.45],
    [0.22, 2900, 0.3],
    [0.31, 2500, 0.2],
  ],
  checker: [[0, 1100, 0.9]],
  hit: [
    [0, 1500, 1],
    [0.02, 420, 1.6],
    [0.2, 900, 0.6],
  ],
  cube: [[0, 600, 1.4]],
};
const WIN_NOTES = [523, 659, 784, 1047];

/** @type {AudioContext | undefined} */
let audio;
let on = true;
// A frame whose storage is blocked throws, and then the switch lasts only for this visit.
try {
  on = localStorage.getItem(SWITCH) !== "off";
} catch {}

export const isSoundOn = () => on;

export function switchSound() {
  on = !on;
  try {
    localStorage.setItem(SWITCH, on ? "on" : "off");
  } catch {}
  wake();
  sound("checker");
}

/** A browser lets sound start only from a touch or a key. */
function wake() {
  if (!on || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });

/** @param {keyof typeof KNOCKS | "win"} name */
export function sound(name) {
  if (!on || audio?.state !== "running") return;
  if (name === "win") {
    for (const [index, frequency] of WIN_NOTES.entries()) {
      const note = new OscillatorNode(audio, { frequency, type: "triangle" });
      play(note, note, 0.11 * index, 0.45, 0.25);
    }
    return;
  }
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => 2 * Math.random() - 1),
    0,
  );
  for (const [delay, frequency, loudness] of KNOCKS[name]) {
    const noise = new AudioBufferSourceNode(audio, { buffer });
    const wood = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 3 });
    play(noise, noise.connect(wood), delay, 0.08, 2 * loudness);
  }
}

/**
 * Starts the source, and lets what comes out of `last` die away.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} last
 * @param {number} delay
 * @param {number} seconds
 * @param {number} loudness
 */
function play(source, last, delay, seconds, loudness) {
  const { context } = source;
  const [fade, start] = [new GainNode(context), context.currentTime + delay];
  fade.gain.setValueAtTime(VOLUME * loudness, start);
  fade.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  last.connect(fade).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}
