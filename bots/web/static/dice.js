// The dice and the cube.

import { byId, placed, prefersStillness, shape } from "./dom.js";
import { other, SIDES } from "./play.js";

/** @import { Layout } from "./layout.js" */

// For each face, the cells of a three-by-three grid that have a pip.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const SQUARE = { x: -0.5, y: -0.5, width: 1, height: 1, rx: 0.18 };
const TUMBLE_MS = 380;

const hands = { white: shape("g"), black: shape("g") };
byId("dice").append(hands.white, hands.black);

/**
 * Dice that have been played are dimmed. `left` are those of `rolling` that have not.
 * @param {Layout} layout
 * @param {Throws} throws
 * @param {Side | null} rolling
 * @param {number[]} [left]
 */
export function drawDice(layout, throws, rolling, left) {
  for (const side of SIDES) {
    const { dice = [], opening = false } = throws[side] ?? {};
    const live = side === rolling;
    const faces = opening ? dice : [...dice].sort().reverse();
    const shown = live && dice[0] === dice[1] ? [...faces, ...faces] : faces;
    const centre = layout.middle.x + (side === layout.bottom ? 3.5 : -3.5) * layout.column;
    const size = Math.min(layout.dieSize, 1.25 * layout.column);
    const key = JSON.stringify([shown, opening, centre, layout.middle.y, size]);
    if (hands[side].dataset.key !== key) {
      hands[side].dataset.key = key;
      const made = shown.map((face, index) => {
        const at = {
          x: centre + (index - (shown.length - 1) / 2) * 1.14 * size,
          y: layout.middle.y,
        };
        const colour = opening && index ? other(side) : side;
        return shape("g", { transform: placed(at, size) }, die(face, colour));
      });
      hands[side].replaceChildren(...made);
    }
    const unplayed = live ? [...(left ?? shown)] : [];
    for (let index = shown.length - 1; index >= 0; index--) {
      const found = unplayed.indexOf(shown[index]);
      if (found >= 0) unplayed.splice(found, 1);
      hands[side].children[index].classList.toggle("spent", found < 0);
    }
  }
}

/** @param {Side} side */
export function tumble(side) {
  if (prefersStillness()) return;
  for (const [index, each] of [...hands[side].querySelectorAll(".die")].entries()) {
    const from = `translate(${1.2 - index * 0.5}px, ${index % 2 ? 1 : -1}px) rotate(${200 + 70 * index}deg)`;
    each.animate(
      {
        transform: [`${from} scale(0.4)`, "translate(0, 0) rotate(0deg) scale(1)"],
        opacity: [0, 1],
      },
      { duration: TUMBLE_MS, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" },
    );
  }
}

/**
 * @param {number} face
 * @param {Side} colour
 */
function die(face, colour) {
  const pips = [...PIPS[face]].map(Number).map((cell) => {
    const [cx, cy] = [(cell % 3) - 1, Math.floor(cell / 3) - 1].map((step) => 0.26 * step);
    return shape("circle", { class: "pip", cx, cy, r: 0.095 });
  });
  return shape(
    "g",
    { class: `die ${colour}` },
    shape("rect", { class: "face", ...SQUARE }),
    ...pips,
  );
}

/**
 * It lies on the bar, at its owner's end. On offer it is larger, and in the middle.
 * @param {Layout} layout
 * @param {Cube | null} cube
 * @param {Record<string, string>} words
 * @param {{slide: boolean}} how
 */
export function drawCube(layout, cube, words, { slide }) {
  const target = byId("cube");
  target.style.display = cube ? "" : "none";
  if (!cube) return;
  const { value, owner, offered } = cube;
  const towards = offered || !owner ? 0 : owner === layout.bottom ? 1 : -1;
  const y = layout.middle.y + towards * (layout.field / 2 - layout.size / 2);
  const face = String(value > 1 ? value : 64);
  const text = shape(
    "text",
    { "font-size": face.length > 2 ? 13 : 19, transform: "scale(0.033)" },
    face,
  );
  const size = (offered ? 1.5 : 0.92) * layout.size;
  const transform = `translate(${layout.middle.x}px, ${y}px) scale(${size})`;
  if (transform !== target.dataset.at) target.classList.toggle("sliding", slide);
  target.dataset.at = target.style.transform = transform;
  target.classList.toggle("offered", offered);
  target.replaceChildren(shape("rect", SQUARE), text);
  const label = [words.cube, value, owner && words[owner]];
  target.setAttribute("aria-label", label.filter(Boolean).join(", "));
}
