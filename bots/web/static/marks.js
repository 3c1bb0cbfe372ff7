// What is drawn over the checkers: which can move and where to, the last play, and advice.

import { byId, placed, shape } from "./dom.js";
import { after, before, OFF } from "./play.js";

/** @import { Layout } from "./layout.js" */

const BURST = `M${Array.from({ length: 20 }, (_, corner) => {
  const [angle, reach] = [(corner * Math.PI) / 10, corner % 2 ? 0.5 : 0.72];
  return `${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`;
})}z`;

/** @param {number} radians */
const degrees = (radians) => (radians * 180) / Math.PI;

/** @param {SVGElement[]} marks */
export const showMarks = (...marks) => byId("marks").replaceChildren(...marks);

/**
 * @param {Layout} layout
 * @param {string} kind
 * @param {{x: number, y: number}} at
 * @param {number} r
 */
const ring = (layout, kind, at, r) =>
  shape("circle", { class: kind, r, transform: placed(at, layout.size) });

/** @type {(layout: Layout, side: Side, point: number, count: number) => {x: number, y: number}} */
const topOf = (layout, side, point, count) => layout.spot(side, point, count - 1, count);

/**
 * @param {Layout} layout
 * @param {Side} side
 * @param {Position} position
 * @param {{sources: number[], targets: number[], picked: number | null}} choice
 */
export function choiceMarks(layout, side, position, { sources, targets, picked }) {
  /** @type {(kind: string, point: number, more: number, r: number) => SVGElement} */
  const mark = (kind, point, more, r) =>
    ring(layout, kind, topOf(layout, side, point, position[side][point] + more), r);
  if (picked === null) {
    return sources.flatMap((point) =>
      ["outline", "movable"].map((kind) => mark(kind, point, 0, 0.44)),
    );
  }
  const landings = targets.filter((point) => point !== OFF);
  return [
    mark("outline", picked, 0, 0.46),
    mark("picked", picked, 0, 0.46),
    ...landings.map((point) => mark("landing", point, 1, 0.36)),
  ];
}

/**
 * An arrow for each step, from a ring where the checker stood.
 * @param {Layout} layout
 * @param {Position} position
 * @param {Play} play
 */
export const lastPlayMarks = (layout, position, { side, steps }) =>
  arrowMarks(layout, before(position, side, steps), { side, steps, stroke: "last" });

/**
 * A curved arrow for each step of a play from this position, and a burst where it hits.
 * @param {Layout} layout
 * @param {Position} position
 * @param {Arrows} arrows
 */
export function arrowMarks(layout, position, { side, steps, stroke, first = [] }) {
  return steps.map(([source, target, hits], index) => {
    const counts = after(position, side, [...first, ...steps.slice(0, index)])[side];
    const from = topOf(layout, side, source, Math.max(counts[source], 1));
    const to = topOf(layout, side, target, counts[target] + 1);
    const [across, down] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(across, down) / layout.size;
    // It bows towards the middle of the board. A mistake bows less, to part it from a better play.
    const inwards =
      across * (layout.middle.y - from.y) - down * (layout.middle.x - from.x) > 0 ? 1 : -1;
    const bow = inwards * Math.min(0.5 + 0.12 * length, 1.3) * (stroke === "mistake" ? 0.45 : 1);
    const slope = Math.atan2(-bow, length / 2);
    const [x, y] = [length - 0.45 * Math.cos(slope), -0.45 * Math.sin(slope)];
    const d = `M0 0Q${length / 2} ${bow} ${x} ${y}`;
    const head = {
      class: "head",
      d: "M0 -.22l.42 .22l-.42 .22z",
      transform: `translate(${x} ${y}) rotate(${degrees(slope)})`,
    };
    return shape(
      "g",
      {
        class: `arrow ${stroke}`,
        transform: `${placed(from, layout.size)} rotate(${degrees(Math.atan2(down, across))})`,
      },
      ...(stroke === "last" ? [shape("circle", { class: "left", r: 0.4 })] : []),
      ...(hits
        ? [shape("path", { class: "burst", d: BURST, transform: `translate(${length})` })]
        : []),
      ...["touch", "rim", "shaft"].map((part) => shape("path", { class: part, d })),
      shape("path", head),
    );
  });
}
