// Each player's name, pips, score and clock.

import { byId, element, shrinkToFit, write } from "./dom.js";
import { other, pips } from "./play.js";

const [HOUR, DAY] = [3600, 86_400];
const HURRY_SECONDS = 30;

const plates = ["near", "far"].map((id) => {
  const parts = {
    name: element("bdi", "name"),
    delay: element("span", "delay"),
    pips: element("span", "pips"),
    score: element("span", "score"),
    chance: element("span", "score"),
    clock: element("span", "clock"),
  };
  parts.clock.setAttribute("role", "timer");
  const rows = [
    element("div", "", element("span", "who", parts.name), parts.delay),
    element("div", "", parts.pips, parts.score, parts.chance, parts.clock),
  ];
  byId(id).append(...rows);
  const fit = () => {
    const { name } = parts;
    shrinkToFit(rows[1]);
    write(name, name.title);
    // A name too long for the smallest letters keeps its first word, and the initials of the rest.
    if (shrinkToFit(name)) return;
    write(name, name.title.replace(/ (\p{L})[\p{L}\p{M}'’-]+/gu, " $1."));
    shrinkToFit(name);
  };
  new ResizeObserver(fit).observe(byId(id));
  return { whole: byId(id), fit, ...parts };
});

/** @typedef {Clock & {at: number}} Reading */

/** @type {(Reading | undefined)[]} */
let clocks = [];
/** @type {Reading | undefined} */
let limit;
/** @type {Record<string, string>} */
let words = {};
setInterval(showClocks, 200);

/**
 * @param {Seats} seats
 * @param {Position} position
 * @param {Side | null} lit
 * @param {number | null} [chance] In a review, the bottom side's chance of winning.
 */
export function showPlates({ bottom, players, look }, position, lit, chance = null) {
  for (const [index, side] of [bottom, other(bottom)].entries()) {
    const plate = plates[index];
    const { length } = plate.whole.textContent ?? "";
    plate.whole.className = `plate ${side}${side === lit ? " to-act" : ""}`;
    const renamed = plate.name.title !== players[side].name;
    plate.name.title = players[side].name;
    write(plate.pips, `${look.words.pips} ${pips(position[side])}`);
    write(plate.score, players[side].score);
    const percent = Math.round(100 * (chance ?? 0));
    write(plate.chance, chance === null ? "" : `${index ? 100 - percent : percent}%`);
    if (renamed || plate.whole.textContent?.length !== length) plate.fit();
  }
}

/**
 * @param {Pick<Snapshot, "bottom" | "clocks" | "result" | "look">} snapshot
 * @param {Partial<Snapshot>} fresh The parts that have just been read, and so count from now.
 */
export function setClocks({ bottom, clocks: bySide, result, look }, fresh) {
  /** @param {Clock | null} [clock] */
  const fromNow = (clock) => (clock ? { ...clock, at: performance.now() } : undefined);
  if ("clocks" in fresh) clocks = [bySide[bottom], bySide[other(bottom)]].map(fromNow);
  if ("result" in fresh) limit = fromNow(result?.limit);
  words = look.words;
  showClocks();
}

/** @param {Reading} reading */
function read({ left, delay, running, at }) {
  const spent = running ? (performance.now() - at) / 1000 : 0;
  return [Math.max(left - Math.max(spent - delay, 0), 0), Math.max(delay - spent, 0)].map(
    Math.ceil,
  );
}

function showClocks() {
  for (const [index, reading] of clocks.entries()) {
    const { whole, clock, delay, fit } = plates[index];
    const { length } = whole.textContent ?? "";
    const [seconds, free] = reading ? read(reading) : [0, 0];
    const running = Boolean(reading?.running) && !free;
    write(clock, reading ? face(seconds) : "");
    write(delay, free ? words.delay.replace("{seconds}", String(free)) : "");
    clock.classList.toggle("running", running);
    clock.classList.toggle("hurry", running && seconds <= HURRY_SECONDS);
    if (whole.textContent?.length !== length) fit();
  }
  write(byId("limit"), limit ? words.limit.replace("{time}", face(read(limit)[0])) : "");
}

/** @param {number} seconds */
function face(seconds) {
  if (seconds < HOUR) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const [unit, length] = seconds > 2 * DAY ? ["day", DAY] : ["hour", HOUR];
  const language = `${document.documentElement.lang}-u-nu-latn`;
  return Math.round(seconds / length).toLocaleString(language, { style: "unit", unit });
}
