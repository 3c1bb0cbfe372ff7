// The words around the board, and the room that they need. None is ever cut off.

import { byId, element, icon, write } from "./dom.js";
import { tintFrame } from "./host.js";

/** @import { Board } from "./board.js" */

/**
 * @typedef {object} Words
 * @property {string[]} [news]
 * @property {string} [replay] The name of the news as a button, if there is a play to show again.
 * @property {Rich} [lead]
 * @property {string} [task]
 * @property {string} [advice] What to touch next.
 * @property {string} [notice] Why something did not work. It takes the place of the advice.
 * @property {string[]} [tips]
 * @property {string[]} [talk]
 * @property {string} [spoken] For a screen reader alone.
 * @property {boolean} [passing] The board gets its room back when these words have gone.
 */

const [WIDER_BY_PX, NARROWEST_BOARD_PX] = [16, 260];
const [game, status, words] = ["game", "status", "words"].map(byId);
const landscape = matchMedia("(orientation: landscape)");
/** The most that the words have needed: their height when upright, or else their extra width. */
let room = 0;

for (const each of [document.body, byId("offline")])
  new ResizeObserver(makeRoomAfresh).observe(each);

function makeRoomAfresh() {
  room = 0;
  makeRoom();
}

/** @param {Look} look */
export function applyLook({ language, rightToLeft, colours, words }) {
  const root = document.documentElement;
  root.lang = language;
  root.dir = rightToLeft ? "rtl" : "ltr";
  for (const [name, colour] of Object.entries(colours)) root.style.setProperty(`--${name}`, colour);
  tintFrame(colours.page);
  byId("board").setAttribute("aria-label", words.board);
  write(byId("offline"), words.offline);
}

/**
 * Brings the board into view, for a screen that has just opened.
 * @param {Board} board
 */
export function showTable(board, className = "") {
  Object.assign(game, { hidden: false, className });
  byId("other").hidden = true;
  board.startAfresh();
  room = 0;
}

/**
 * @param {string} title
 * @param {Words} shown
 */
export function showWords(title, shown) {
  const {
    news = [],
    replay,
    lead = [],
    task = "",
    advice = "",
    notice,
    tips = [],
    talk = [],
  } = shown;
  write(byId("title"), title);
  const told = /** @type {HTMLButtonElement} */ (byId("news"));
  const lines = element("span", "lines", ...news.map((text) => element("span", "", `${text} `)));
  showLines(told, news.length ? [icon("replay"), lines] : []);
  Object.assign(told, { disabled: !replay, title: replay ?? "" });
  showLines(byId("lead"), richly(lead));
  write(byId("task"), task);
  write(byId("advice"), notice || advice);
  byId("advice").className = notice ? "notice" : "";
  showLines(byId("asides"), [
    ...tips.map((text) => element("p", "", text)),
    ...talk.map((text) => element("p", "talk", text)),
  ]);
  write(byId("spoken"), shown.spoken ?? "");
  game.classList.toggle("passing", Boolean(shown.passing));
  makeRoom();
}

/** The board yields to the words, and does not grow back, so that it keeps still from turn to turn. */
function makeRoom() {
  let needed = room;
  const give = () => game.style.setProperty("--room", `${needed}px`);
  const height = () => Math.ceil(words.getBoundingClientRect().height);
  const isTooLong = () => height() > (landscape.matches ? status.clientHeight : innerHeight / 4);
  give();
  words.classList.remove("small");
  words.classList.toggle("small", isTooLong());
  if (landscape.matches) {
    while (isTooLong() && byId("stage").clientWidth - WIDER_BY_PX >= NARROWEST_BOARD_PX) {
      needed += WIDER_BY_PX;
      give();
    }
  } else {
    needed = Math.max(room, height());
    give();
  }
  if (!game.classList.contains("passing")) room = needed;
}

/**
 * Leaves the same words alone, or a screen reader would say them again.
 * @param {HTMLElement} target
 * @param {Element[]} lines
 */
export function showLines(target, lines) {
  if (target.textContent === lines.map((line) => line.textContent).join("")) return;
  target.replaceChildren(...lines);
}

/** @param {Rich} pieces */
export const richly = (pieces) =>
  pieces.flatMap((text, index) => (text ? element(index % 2 ? "b" : "span", "", text) : []));
