// Tapping, dragging and keys, turned into picking a checker and landing it.

import { byId } from "./dom.js";
import { BAR, OFF } from "./play.js";
import { places } from "./table.js";

/** @import { Board } from "./board.js" */
/** @import { Hand } from "./hand.js" */

/**
 * A finger that is down. `fresh` says that it picked its checker as it landed.
 * @typedef {object} Touch
 * @property {number} id
 * @property {{x: number, y: number}} from
 * @property {number | null} point
 * @property {boolean} fresh
 * @property {boolean} skipped It cut a story short, and so means nothing else.
 * @property {boolean} onMarks
 * @property {number} furthest
 * @property {boolean} dragging
 */

const DRAG_AFTER_PX = 4;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Board} board
 * @param {() => Hand | undefined} handOf The hand of the screen that is open.
 */
export function listen(board, handOf) {
  const svg = byId("board");
  const side = () => board.seats?.numbered ?? "white";
  /** @type {Touch | null} */
  let touch = null;

  /** @param {PointerEvent} event */
  function fingerOf({ clientX, clientY }) {
    const { left, top } = svg.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {number} point */
  const countOn = (point) => (point === OFF ? 0 : (board.scene?.position[side()][point] ?? 0));

  /**
   * @param {Hand} hand
   * @param {number | null} point
   */
  function tap(hand, point) {
    const { sources, targets, picked } = hand.choice();
    if (point === null) hand.pick(null);
    else if (targets.includes(point)) hand.land(point);
    else if (point === picked) hand.playBiggerDie();
    else if (sources.includes(point)) hand.pick(point);
    else {
      hand.pick(null);
      if (countOn(point)) hand.player.stuck?.(point);
    }
  }

  /**
   * A tap where nothing can be picked or landed is on a stuck checker, or on the last play.
   * @param {Hand} hand
   * @param {Touch} touch
   */
  function tapElsewhere(hand, { from, onMarks, skipped }) {
    const { layout } = board;
    const own = layout.nearest(side(), [...places.keys()].filter(countOn), from);
    const onChecker = own !== null && layout.isOnStack(side(), own, countOn(own), from);
    if (skipped) return;
    if (onMarks && !onChecker) hand.player.replay?.();
    else tap(hand, own);
  }

  /** @param {number | null} point */
  function hover(point) {
    for (const [each, place] of places.entries()) place.classList.toggle("under", each === point);
  }

  function endTouch() {
    touch = null;
    board.checkers.letGo();
    svg.classList.remove("dragging");
    hover(null);
  }

  // Any finger counts, since the first may be one that only rests on the screen.
  svg.addEventListener("pointerdown", (event) => {
    const hand = handOf();
    if (!hand || event.button || touch?.dragging) return;
    const onMarks = isOnLastPlay(event);
    const skipped = hand.player.wake?.() ?? false;
    const { sources, targets, picked } = hand.choice();
    const from = fingerOf(event);
    const point = board.layout.nearest(side(), [...targets, ...sources], from);
    if (point === null && touch && touch.point !== null) return;
    const fresh = point !== null && point !== picked && !targets.includes(point);
    touch = {
      id: event.pointerId,
      from,
      point,
      fresh,
      skipped,
      onMarks,
      furthest: 0,
      dragging: false,
    };
    svg.setPointerCapture(event.pointerId);
    if (fresh) hand.pick(point);
  });

  svg.addEventListener("pointermove", (event) => {
    const hand = handOf();
    if (!hand || touch?.id !== event.pointerId || touch.point === null) return;
    const finger = fingerOf(event);
    const { sources, targets, picked } = hand.choice();
    const distance = Math.hypot(finger.x - touch.from.x, finger.y - touch.from.y);
    touch.furthest = Math.max(touch.furthest, distance);
    // A thumb wobbles, and a tap on a lit point must not pick up the checker that stands there.
    const slack = touch.point === picked ? DRAG_AFTER_PX : 0.6 * board.layout.size;
    if (touch.furthest < slack || !sources.includes(touch.point)) return;
    touch.dragging = true;
    if (touch.point !== picked) hand.pick(touch.point);
    svg.classList.add("dragging");
    board.checkers.hold(board.layout, side(), touch.point, finger);
    hover(board.layout.nearest(side(), [...targets, touch.point], finger));
  });

  svg.addEventListener("pointerup", (event) => {
    if (touch?.id !== event.pointerId) return;
    const [hand, ended] = [handOf(), touch];
    endTouch();
    if (!hand) return;
    const { targets, picked } = hand.choice();
    if (ended.dragging && ended.furthest >= 0.6 * board.layout.size) {
      const drop = board.layout.nearest(side(), [...targets, picked ?? BAR], fingerOf(event));
      if (drop !== null && targets.includes(drop)) hand.land(drop);
      else hand.pick(null);
    } else if (ended.fresh) hand.pick(picked);
    else if (ended.point === null) tapElsewhere(hand, ended);
    else tap(hand, ended.point);
  });

  svg.addEventListener("pointercancel", (event) => {
    if (touch?.id !== event.pointerId) return;
    endTouch();
    handOf()?.pick(null);
  });
  svg.addEventListener("contextmenu", (event) => event.preventDefault());
  // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  svg.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  for (const [point, place] of places.entries()) {
    // A screen reader clicks with no pointer.
    place.addEventListener("click", ({ detail }) => {
      const hand = handOf();
      if (detail || !hand) return;
      hand.player.wake?.();
      tap(hand, point);
    });
    place.addEventListener("keydown", (event) => {
      const [hand, arrow] = [handOf(), ARROWS[event.key]];
      if (!hand) return;
      hand.player.wake?.();
      if (arrow) neighbour(place, ...arrow)?.focus();
      else if (event.key === "Escape") tap(hand, null);
      else if (event.key !== "Enter" && event.key !== " ") return;
      else if (!event.repeat) tap(hand, point);
      event.preventDefault();
    });
  }
}

/**
 * The marks let every touch through to the points, so they are asked one by one.
 * @param {PointerEvent} event
 */
function isOnLastPlay({ clientX, clientY }) {
  const paths = /** @type {NodeListOf<SVGPathElement>} */ (
    document.querySelectorAll(".last .touch")
  );
  return [...paths].some((path) => {
    const { a, b, c, d, e, f } = /** @type {DOMMatrix} */ (path.getScreenCTM()).inverse();
    return path.isPointInStroke({
      x: a * clientX + c * clientY + e,
      y: b * clientX + d * clientY + f,
    });
  });
}

/**
 * The next place in a direction on the screen.
 * @param {SVGElement} place
 * @param {number} across
 * @param {number} down
 */
function neighbour(place, across, down) {
  /** @param {SVGElement} each */
  const centre = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const from = centre(place);
  const ahead = places.map((each) => {
    const [x, y] = [centre(each).x - from.x, centre(each).y - from.y];
    const [forward, aside] = [x * across + y * down, Math.abs(x * down + y * across)];
    return { each, forward, cost: forward + 6 * aside };
  });
  return ahead.filter(({ forward }) => forward > 3).sort((a, b) => a.cost - b.cost)[0]?.each;
}
