// The chances through a reviewed game or match. For a game, it is the slider that picks a frame.

import { element, shape } from "./dom.js";

// A tap this close to a mistake's mark is meant for it.
const SNAP_PX = 12;

export class Chart {
  box = Object.assign(element("div", ""), { id: "chart" });
  #cursor = element("span", "cursor");

  /**
   * @param {Spot[]} spots
   * @param {Side} bottom
   * @param {string} label
   */
  constructor(spots, bottom, label) {
    this.spots = spots;
    this.last = Math.max(spots.length - 1, 1);
    let known = 0.5;
    const points = spots.map(({ chance }, index) => {
      known = chance ?? known;
      return { x: (100 * index) / this.last, y: 100 * (1 - known) };
    });
    const line = points.map(({ x, y }) => `${x} ${y}`).join();
    const marks = spots.flatMap(({ severity, stop }, index) => {
      if (!severity) return [];
      const mark = element("span", `mark severity-${severity}${stop ? "" : " theirs"}`);
      const { x, y } = points[index];
      Object.assign(mark.style, { left: `${x}%`, top: `${8 + 0.84 * y}%` });
      return mark;
    });
    const drawing = shape(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
      shape("path", { class: "share", d: `M0 100L${line}V100z` }),
      shape("path", { class: "even-chances", d: "M0 50H100" }),
      shape("path", { class: "course", d: `M${line}` }),
    );
    this.box.className = bottom;
    this.box.setAttribute("role", "img");
    this.box.setAttribute("aria-label", label);
    this.box.append(drawing, ...marks);
  }

  /**
   * @param {number} clientX
   * @param {boolean} snap Whether a mistake's mark close by is preferred.
   */
  spotAt(clientX, snap) {
    const { spots, last } = this;
    const { left, width } = this.box.getBoundingClientRect();
    const at = Math.min(Math.max(((clientX - left) / width) * last, 0), spots.length - 1);
    const near = [...spots.keys()]
      .filter((index) => spots[index].severity && (Math.abs(index - at) * width) / last < SNAP_PX)
      .sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
    return snap && near.length ? near[0] : Math.round(at);
  }

  /** @param {(frame: number) => void} onPick */
  makeSlider(onPick) {
    const { box } = this;
    const slider = { role: "slider", tabindex: 0, "aria-valuemin": 0, "aria-valuemax": this.last };
    for (const [name, value] of Object.entries(slider)) box.setAttribute(name, String(value));
    box.firstElementChild?.after(this.#cursor);
    let downAt = /** @type {number | null} */ (null);
    box.addEventListener("pointerdown", ({ pointerId, clientX }) => {
      box.setPointerCapture(pointerId);
      downAt = clientX;
      onPick(this.spotAt(clientX, true));
    });
    box.addEventListener("pointermove", ({ pointerId, clientX }) => {
      if (!box.hasPointerCapture(pointerId)) return;
      // A thumb that wobbles on a mark has not begun to slide.
      if (downAt !== null && Math.abs(clientX - downAt) < SNAP_PX / 2) return;
      downAt = null;
      onPick(this.spotAt(clientX, false));
    });
  }

  /**
   * @param {number} frame
   * @param {string} description
   */
  point(frame, description) {
    this.#cursor.style.left = `${(100 * frame) / this.last}%`;
    this.box.setAttribute("aria-valuenow", String(frame));
    this.box.setAttribute("aria-valuetext", description);
  }
}
