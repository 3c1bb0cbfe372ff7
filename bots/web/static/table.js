// The empty board, and the places on it that can be tapped.

import { byId, shape } from "./dom.js";
import { BAR, OFF, other, pointName, SIDES } from "./play.js";

/** @import { Layout } from "./layout.js" */

/** The tray, the 24 points and the bar, by number. They last, so that the focus does. */
export const places = Array.from({ length: BAR + 1 }, (_, point) =>
  shape("g", { "data-point": pointName(point), role: "button", tabindex: -1 }),
);
byId("points").append(...[...places].reverse());

/**
 * @param {Layout} layout
 * @param {Side} numbered
 */
export function drawTable(layout, numbered) {
  const { left, width, height, start, top, column, field, middle } = layout;
  const felt = { class: "felt", y: top, width: 6 * column, height: field };
  byId("table").replaceChildren(
    shape("rect", { class: "frame", x: left, width, height, rx: 0.3 * column }),
    shape("rect", { ...felt, x: start }),
    shape("rect", { ...felt, x: start + 7 * column }),
    shape("path", { class: "hinge", d: `M${middle.x} ${top}v${field}` }),
    ...SIDES.map((side) => shape("rect", { class: "tray", ...layout.tray(side), rx: 4 })),
  );
  byId("board").classList.toggle("wide", layout.wide);
  for (const [point, place] of places.entries()) {
    const reach = shape("rect", { class: "reach", ...layout.box(numbered, point) });
    place.replaceChildren(...markings(layout, numbered, point), reach);
  }
}

/**
 * @param {Layout} layout
 * @param {Side} numbered
 * @param {number} point
 */
function markings(layout, numbered, point) {
  if (point === BAR) return [];
  if (point === OFF) return [shape("rect", { class: "light", ...layout.tray(numbered), rx: 4 })];
  const { x, y, width } = layout.box(numbered, point);
  const outwards = y < layout.middle.y ? -1 : 1;
  const base = layout.middle.y + (outwards * layout.field) / 2;
  const length = -outwards * Math.min(0.42 * layout.field, 6.5 * layout.size);
  const d = `M${x + 0.5} ${base}l${width / 2 - 0.5} ${length}L${x + width - 0.5} ${base}z`;
  const odd = (numbered === layout.bottom ? point : BAR - point) % 2;
  const number = { x: x + width / 2, y: base + (outwards * layout.rail) / 2 };
  return [
    shape("path", { class: odd ? "odd" : "even", d }),
    shape("path", { class: "light", d }),
    shape("text", { class: "number", ...number, "font-size": 0.76 * layout.rail }, String(point)),
  ];
}

/**
 * Says what stands on each place, and which of them matter now.
 * @param {Seats} seats
 * @param {Position} position
 * @param {{sources: number[], targets: number[], picked: number | null}} choice
 */
export function labelPlaces({ look: { words }, numbered }, position, { sources, targets, picked }) {
  for (const [point, place] of places.entries()) {
    const onBoard = point !== OFF && point !== BAR;
    const own = position[numbered][point];
    const opposing = position[other(numbered)][onBoard ? BAR - point : point];
    const [isSource, isTarget] = [sources.includes(point), targets.includes(point)];
    const label = [
      onBoard ? words.point.replace("{point}", String(point)) : words[pointName(point)],
      own && `${words[numbered]} ${own}`,
      opposing && `${words[other(numbered)]} ${opposing}`,
      isTarget ? words.canLand : isSource && words.canMove,
    ];
    place.setAttribute("aria-label", label.filter(Boolean).join(", "));
    place.setAttribute("tabindex", isTarget || isSource ? "0" : "-1");
    place.toggleAttribute("data-source", isSource);
    place.toggleAttribute("data-target", isTarget);
    if (point === picked) place.setAttribute("aria-pressed", "true");
    else place.removeAttribute("aria-pressed");
  }
}
