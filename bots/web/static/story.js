// Acts out the rolls, plays and doubles that the page has not shown yet, one step at a time.

import { tumble } from "./dice.js";
import { buzz } from "./host.js";
import { after } from "./play.js";
import { sound } from "./sounds.js";

/** @import { Board, Scene } from "./board.js" */

const [ROLL_MS, STEP_MS, HIT_MS, CUBE_MS] = [520, 300, 480, 700];
// Long enough to see the dice, and to start reading why nothing moves.
const BLOCKED_MS = 1300;

export class Storyteller {
  /**
   * Each shows something, and says how long it should be looked at.
   * @type {(() => number)[]}
   */
  #frames = [];
  #timer = 0;
  busy = false;
  /**
   * The lines told so far. The last stays on show above the one that is being acted out.
   * @type {string[]}
   */
  news = [];

  /**
   * @param {Board} board
   * @param {(scene: Scene, news: string[]) => void} show
   * @param {() => void} onEnd
   */
  constructor(board, show, onEnd) {
    this.board = board;
    this.show = show;
    this.onEnd = onEnd;
  }

  /**
   * @param {Episode[]} story
   * @param {string[]} [retold] For a replay: the lines to leave on show.
   */
  tell(story, retold) {
    this.#frames.push(...story.map((episode) => () => this.#begin(episode, retold)));
    if (!this.busy) this.#next();
  }

  /** Nobody has to wait for the end: a touch skips to it. Says whether there was any to skip. */
  hurry() {
    if (!this.busy) return false;
    this.stop();
    this.onEnd();
    return true;
  }

  stop() {
    clearTimeout(this.#timer);
    [this.#frames, this.busy] = [[], false];
  }

  #next() {
    let pause = 0;
    while (!pause && this.#frames.length) pause = this.#frames.shift()?.() ?? 0;
    this.busy = pause > 0;
    if (this.busy) this.#timer = setTimeout(() => this.#next(), pause);
    else this.onEnd();
  }

  /**
   * @param {Episode} episode
   * @param {string[]} [retold]
   */
  #begin({ side, before, throw: thrown, steps = [], cube: turned, text }, retold) {
    const { throws = {}, cube = null } = this.board.scene ?? {};
    const earlier = thrown?.opening ? [] : this.news.slice(-1);
    const news = retold ?? (text ? [...earlier, text] : earlier);
    /** @param {Partial<Scene>} changes */
    const show = (changes) =>
      this.show({ position: before, throws, cube, rolling: side, ...changes }, news);
    const more = this.#frames.length > 0;
    if (thrown) {
      if (thrown.opening && !retold) this.news = news;
      show({ throws: { ...(thrown.opening ? {} : throws), [side]: thrown } });
      tumble(side);
      buzz("light");
      sound("dice");
      return more ? ROLL_MS : 0;
    }
    this.news = news;
    if (turned) {
      show({ cube: turned, diceLeft: [] });
      sound("cube");
      return more ? CUBE_MS : 0;
    }
    if (!steps.length) {
      show({ diceLeft: [] });
      return BLOCKED_MS;
    }
    // The player's own play is on the board already.
    if (this.board.checkers.stand(after(before, side, steps))) return 0;
    const frames = steps.map(([, , hits], index) => () => {
      show({ position: after(before, side, steps.slice(0, index + 1)) });
      if (hits) buzz("heavy");
      sound(hits ? "hit" : "checker");
      return hits ? HIT_MS : STEP_MS;
    });
    this.#frames.unshift(...frames);
    return 0;
  }
}
