// Picking a checker and landing it, for a game and for a decision that is tried again.

import { buzz } from "./host.js";
import { sound } from "./sounds.js";

/** @import { Turn } from "./play.js" */

/**
 * @typedef {object} Player
 * @property {() => Turn | null} turn What is left to play, or null if nothing may be moved now.
 * @property {(steps: Step[]) => boolean} move Says whether the steps were taken.
 * @property {() => void} draw
 * @property {(point: number) => void} [stuck] A checker that cannot move was tapped.
 * @property {() => boolean} [wake] The board was touched. Says whether that skipped a story.
 * @property {() => void} [replay] The last play's marks were tapped.
 */

export class Hand {
  /** @type {number | null} */
  picked = null;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  choice() {
    const turn = this.player.turn();
    const sources = turn?.sources ?? [];
    if (this.picked !== null && !sources.includes(this.picked)) this.picked = null;
    const { picked } = this;
    return {
      sources,
      picked,
      targets: turn && picked !== null ? [...turn.landings(picked).keys()] : [],
    };
  }

  /** @param {number | null} point */
  pick(point) {
    if (point !== null && point !== this.picked) buzz("light");
    this.picked = point;
    this.player.draw();
  }

  /** @param {number} target */
  land(target) {
    const steps = this.picked !== null && this.player.turn()?.landings(this.picked).get(target);
    this.picked = null;
    if (steps && this.player.move(steps)) {
      const hits = steps.some(([, , hit]) => hit);
      buzz(hits ? "heavy" : "medium");
      sound(hits ? "hit" : "checker");
    }
    this.player.draw();
  }

  playBiggerDie() {
    if (this.picked !== null) this.land(this.player.turn()?.furthest(this.picked) ?? this.picked);
  }
}
