// Where everything lies, in pixels, on a board that fills the room it is given.

import { BAR, OFF } from "./play.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

// Two stacks of five, and the dice between them.
const FIELD_IN_CHECKERS = 11.5;
// Rather than let checkers get smaller than this, stacks of five overlap in the room of four.
const [SMALL_CHECKER, TIGHT_FIELD_IN_CHECKERS] = [22, 9.6];
const FINGER = 44;
const TRAY_IN_COLUMNS = 5.6;

export class Layout {
  /**
   * Unless it is `wide`, the trays and the players' plates lie above and below the points.
   * @param {number} width
   * @param {number} height
   * @param {Side} bottom
   * @param {boolean} homeRight
   * @param {boolean} wide
   */
  constructor(width, height, bottom, homeRight, wide) {
    this.bottom = bottom;
    this.homeRight = homeRight;
    this.wide = wide;
    const fitting = wide ? Math.min(width / 14.9, (width - FINGER) / 13.25) : width / 13.25;
    const rough = Math.min(fitting, height / 13);
    this.rail = clamp(0.55 * rough, 13, 30);
    this.strip = wide ? 0 : Math.max(FINGER, 1.2 * rough);
    this.field = height - 2 * (this.rail + this.strip);
    const tight = Math.min(SMALL_CHECKER, this.field / TIGHT_FIELD_IN_CHECKERS);
    this.size = Math.min(fitting, Math.max(this.field / FIELD_IN_CHECKERS, tight));
    this.column = wide ? Math.min(fitting, 1.35 * this.size) : fitting;
    this.edge = (wide ? 0.25 : 0.125) * this.column;
    this.trayWidth = wide ? Math.max(1.4 * this.column, FINGER - this.edge) : 0;
    this.width = 13 * this.column + 2 * this.edge + this.trayWidth;
    this.height = height;
    this.left = (width - this.width) / 2;
    const tray = TRAY_IN_COLUMNS * this.column;
    this.plate = { left: homeRight ? 0 : tray, right: homeRight ? tray : 0, height: this.strip };
    this.start = this.left + this.edge + (homeRight ? 0 : this.trayWidth);
    this.top = this.rail + this.strip;
    this.middle = { x: this.start + 6.5 * this.column, y: height / 2 };
    this.stackHeight = Math.floor((this.field / this.size - 1.45) / 2);
    this.dieSize = Math.min(
      this.field - (2 * this.stackHeight + 0.25) * this.size,
      1.3 * this.size,
    );
  }

  /**
   * What a finger has to hit for a side's point, bar or tray.
   * @param {Side} side
   * @param {number} point
   * @returns {Box}
   */
  box(side, point) {
    const { column, strip, middle } = this;
    const half = middle.y - strip;
    if (point === BAR)
      return { x: middle.x - column / 2, y: strip, width: column, height: 2 * half };
    if (point === OFF) return this.#trayBox(side === this.bottom);
    const number = side === this.bottom ? point : BAR - point;
    const fromHome = number <= 12 ? number - 1 : 24 - number;
    const slot = fromHome + (fromHome >= 6 ? 1 : 0);
    const x = this.start + (this.homeRight ? 12 - slot : slot) * column;
    return { x, y: number <= 12 ? middle.y : strip, width: column, height: half };
  }

  /**
   * The centre of the `index`th of `count` checkers there.
   * @param {Side} side
   * @param {number} point
   * @param {number} index
   * @param {number} count
   */
  spot(side, point, index, count) {
    const { size, middle } = this;
    const box = this.box(side, point);
    const x = box.x + box.width / 2;
    if (point === OFF) return this.#traySpot(side, index);
    if (point === BAR) {
      const distance = size * (1.25 + index * Math.min(1, 2 / Math.max(count - 1, 1)));
      return { x, y: middle.y + (side === this.bottom ? -distance : distance) };
    }
    const spacing = Math.min(1, (this.stackHeight - 1) / Math.max(count - 1, 1));
    const fromMiddle = this.field / 2 - size * (0.5 + index * spacing);
    return { x, y: middle.y + (box.y < middle.y ? -fromMiddle : fromMiddle) };
  }

  /**
   * Whether a finger is on one of the `count` checkers there.
   * @param {Side} side
   * @param {number} point
   * @param {number} count
   * @param {{x: number, y: number}} finger
   */
  isOnStack(side, point, count, finger) {
    const spots = Array.from({ length: count }, (_, index) => this.spot(side, point, index, count));
    return spots.some(({ x, y }) => Math.hypot(x - finger.x, y - finger.y) < 0.6 * this.size);
  }

  /**
   * The hollow that holds a side's borne-off checkers.
   * @param {Side} side
   * @returns {Box}
   */
  tray(side) {
    const { x, y, width, height } = this.box(side, OFF);
    if (!this.wide) {
      const top = side === this.bottom ? y + 1 : y + 4;
      return { x: x + this.edge, y: top, width: width - 2 * this.edge, height: height - 5 };
    }
    const top = side === this.bottom ? y + this.edge : this.top;
    return {
      x: x + this.edge,
      y: top,
      width: width - 2 * this.edge,
      height: this.field / 2 - this.edge,
    };
  }

  /**
   * The nearest of these points to a finger that is on it, or only just misses it.
   * @param {Side} side
   * @param {number[]} points
   * @param {{x: number, y: number}} finger
   */
  nearest(side, points, finger) {
    let [best, least] = [/** @type {number | null} */ (null), 0.4 * this.column];
    for (const point of points) {
      const { x, y, width, height } = this.box(side, point);
      const across = Math.max(x - finger.x, 0, finger.x - x - width);
      const along = Math.max(y - finger.y, 0, finger.y - y - height);
      // Past the board's edge there is nothing but the tray to mean.
      const outside = this.wide
        ? finger.x < this.left || finger.x > this.left + this.width
        : finger.y < 0 || finger.y > this.height;
      const miss = Math.hypot(across, along) / (point === OFF && outside ? 5 : 1);
      if (miss < least) [best, least] = [point, miss];
    }
    return best;
  }

  /** @param {boolean} near */
  #trayBox(near) {
    if (this.wide) {
      const width = this.trayWidth + this.edge;
      const x = this.homeRight ? this.left + this.width - width : this.left;
      return { x, y: near ? this.middle.y : 0, width, height: this.middle.y };
    }
    const width = TRAY_IN_COLUMNS * this.column;
    const x = this.homeRight ? this.left + this.width - width : this.left;
    return { x, y: near ? this.height - this.strip : 0, width, height: this.strip };
  }

  /**
   * @param {Side} side
   * @param {number} index
   */
  #traySpot(side, index) {
    const { x, y, width, height } = this.tray(side);
    const distance = (0.2 + 0.3 * index) * this.size;
    if (this.wide) {
      return { x: x + width / 2, y: side === this.bottom ? y + height - distance : y + distance };
    }
    return { x: this.homeRight ? x + width - distance : x + distance, y: y + height / 2 };
  }
}
