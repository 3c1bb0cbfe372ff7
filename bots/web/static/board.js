// The board as a whole: it is told what to show, and fits itself to the screen.

import { Checkers } from "./checkers.js";
import { drawCube, drawDice } from "./dice.js";
import { byId } from "./dom.js";
import { Layout } from "./layout.js";
import { arrowMarks, choiceMarks, lastPlayMarks, showMarks } from "./marks.js";
import { drawTable, labelPlaces } from "./table.js";

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Throws} throws
 * @property {Side | null} rolling
 * @property {Cube | null} cube
 * @property {number[]} [diceLeft]
 * @property {{sources: number[], targets: number[], picked: number | null}} [choice]
 * @property {Play | null} [lastPlay]
 * @property {Arrows[]} [arrows]
 */

export class Board {
  checkers = new Checkers();
  layout = new Layout(1, 1, "white", true, false);
  /** @type {Seats | undefined} */
  seats;
  /** @type {Scene | undefined} */
  scene;
  #fitted = "";
  #numbered = "";

  constructor() {
    const refit = () => this.seats && this.scene && this.show(this.seats, this.scene);
    new ResizeObserver(refit).observe(byId("stage"));
  }

  /** The next scene has nothing to do with the last, so no checker slides to it. */
  startAfresh() {
    [this.#fitted, this.scene] = ["", undefined];
  }

  /**
   * @param {Seats} seats
   * @param {Scene} scene
   */
  show(seats, scene) {
    [this.seats, this.scene] = [seats, scene];
    const resized = this.#fit(seats);
    const { layout } = this;
    const { position, choice = { sources: [], targets: [], picked: null }, lastPlay } = scene;
    this.checkers.arrange(layout, position, { slide: !resized });
    drawDice(layout, scene.throws, scene.rolling, scene.diceLeft);
    drawCube(layout, scene.cube, seats.look.words, { slide: !resized });
    labelPlaces(seats, position, choice);
    showMarks(
      ...(lastPlay ? lastPlayMarks(layout, position, lastPlay) : []),
      ...choiceMarks(layout, seats.numbered, position, choice),
      ...(scene.arrows ?? []).flatMap((arrows) => arrowMarks(layout, position, arrows)),
    );
  }

  /** @param {Seats} seats */
  #fit({ bottom, numbered, look: { homeRight } }) {
    const { clientWidth: width, clientHeight: height } = byId("stage");
    const wide = matchMedia("(orientation: landscape)").matches;
    const fitted = [width, height, wide, bottom, homeRight].join();
    const resized = fitted !== this.#fitted;
    if (!(resized || numbered !== this.#numbered) || !width || !height) return false;
    [this.#fitted, this.#numbered] = [fitted, numbered];
    this.layout = new Layout(width, height, bottom, homeRight, wide);
    drawTable(this.layout, numbered);
    const { plate, middle, column } = this.layout;
    const { style } = byId("game");
    for (const [name, pixels] of Object.entries(plate))
      style.setProperty(`--plate-${name}`, `${pixels}px`);
    style.setProperty("--bar", `${middle.x}px`);
    style.setProperty("--column", `${column}px`);
    return resized;
  }
}
