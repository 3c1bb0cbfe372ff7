// The card that tells how a game ended.

import { byId, element, prefersStillness, shrinkToFit } from "./dom.js";
import { buzz } from "./host.js";
import { sound } from "./sounds.js";
import { showLines } from "./words.js";

const SCRAPS = 36;
const SCRAP_COLOURS = ["glow", "best", "last", "mistake", "white-face"];

const card = byId("card");
const fit = () => shrinkToFit(card);
new ResizeObserver(fit).observe(byId("stage"));

/**
 * @param {Result | null} result
 * @param {boolean} aside Whether the player has put it aside to see the board.
 */
export function showResult(result, aside = false) {
  const lines = (result?.lines ?? []).map(({ text, strong }) =>
    element("p", strong ? "strong" : "", text),
  );
  showLines(byId("result"), lines);
  card.className = result ? `over${result.won ? " won" : ""}` : "";
  card.hidden = Boolean(result) && aside;
  // The time left to start the next game stays in view.
  const [limit, home] = [byId("limit"), card.hidden ? byId("prompt") : byId("result")];
  if (home.nextElementSibling !== limit) home.after(limit);
  if (result) fit();
}

export function celebrate() {
  sound("win");
  buzz("heavy");
  if (prefersStillness()) return;
  const { clientWidth: width, clientHeight: height } = byId("stage");
  for (let index = 0; index < SCRAPS; index++) {
    const scrap = byId("confetti").appendChild(element("i", ""));
    const [from, to] = [Math.random(), Math.random()].map((share) => share * width);
    scrap.style.background = `var(--${SCRAP_COLOURS[index % SCRAP_COLOURS.length]})`;
    const fall = scrap.animate(
      {
        transform: [
          `translate(${from}px, -20px)`,
          `translate(${(from + to) / 2}px, ${height}px) rotate3d(1, 1, 1, ${4 + (index % 5)}turn)`,
        ],
      },
      {
        duration: 1500 + 900 * Math.random(),
        delay: 600 * Math.random(),
        easing: "ease-in",
        fill: "both",
      },
    );
    fall.onfinish = () => scrap.remove();
  }
}
