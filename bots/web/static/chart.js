// The chances through a reviewed game. It is also the slider that picks a decision.

import { byId, element, shape } from "./dom.js";

// A tap this close to a mistake's mark is meant for it.
const SNAP_PX = 12;

export class Chart {
  #box = Object.assign(element("div", ""), { id: "chart", tabIndex: 0 });
  #cursor = element("span", "cursor");

  /**
   * @param {Review} review
   * @param {(frame: number) => void} onPick
   */
  constructor({ frames, bottom, words }, onPick) {
    const box = this.#box;
    const last = Math.max(frames.length - 1, 1);
    this.spots = frames.map(({ chance }, index) => ({
      x: (100 * index) / last,
      y: 100 * (1 - chance),
    }));
    const line = this.spots.map(({ x, y }) => `${x} ${y}`).join();
    const marks = frames.flatMap(({ severity, stop }, index) => {
      const mark = element("span", `mark severity-${severity}${stop ? "" : " theirs"}`);
      return severity ? [this.#place(mark, index)] : [];
    });
    const drawing = shape(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
      shape("path", { class: "share", d: `M0 100L${line}V100z` }),
      shape("path", { class: "even-chances", d: "M0 50H100" }),
      shape("path", { class: "course", d: `M${line}` }),
    );
    box.className = bottom;
    box.append(drawing, this.#cursor, ...marks);
    const slider = {
      role: "slider",
      "aria-label": words.chart,
      "aria-valuemin": "0",
      "aria-valuemax": String(frames.length - 1),
    };
    for (const [name, value] of Object.entries(slider)) box.setAttribute(name, value);

    /** @param {PointerEvent} event */
    const pick = ({ clientX, type }) => {
      const { left, width } = box.getBoundingClientRect();
      const at = ((clientX - left) / width) * last;
      const near = [...frames.keys()]
        .filter(
          (index) => frames[index].severity && (Math.abs(index - at) * width) / last < SNAP_PX,
        )
        .sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
      onPick(type === "pointerdown" && near.length ? near[0] : Math.round(at));
    };
    let downAt = /** @type {number | null} */ (null);
    box.addEventListener("pointerdown", (event) => {
      box.setPointerCapture(event.pointerId);
      downAt = event.clientX;
      pick(event);
    });
    box.addEventListener("pointermove", (event) => {
      if (!box.hasPointerCapture(event.pointerId)) return;
      // A thumb that wobbles on a mark has not begun to slide.
      if (downAt !== null && Math.abs(event.clientX - downAt) < SNAP_PX / 2) return;
      downAt = null;
      pick(event);
    });
    byId("status").before(box);
  }

  /**
   * @param {number} frame
   * @param {string} description
   */
  point(frame, description) {
    this.#cursor.style.left = `${this.spots[frame].x}%`;
    this.#box.setAttribute("aria-valuenow", String(frame));
    this.#box.setAttribute("aria-valuetext", description);
  }

  remove() {
    this.#box.remove();
  }

  /**
   * @param {HTMLElement} mark
   * @param {number} frame
   */
  #place(mark, frame) {
    const { x, y } = this.spots[frame];
    Object.assign(mark.style, { left: `${x}%`, top: `${8 + 0.84 * y}%` });
    return mark;
  }
}
