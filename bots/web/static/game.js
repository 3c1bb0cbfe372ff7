// A game as this page knows it: the server's snapshot, with the unanswered orders on top.

import { byId } from "./dom.js";
import { Hand } from "./hand.js";
import { setClocks, showPlates } from "./plates.js";
import { after, before, pointName, stillToPlay, Turn } from "./play.js";
import { celebrate, showResult } from "./result.js";
import { isSoundOn, switchSound } from "./sounds.js";
import { Storyteller } from "./story.js";
import { showTable, showWords } from "./words.js";

/** @import { Scene } from "./board.js" */
/** @import { App } from "./main.js" */

// While one of these is on its way, the turn is still the player's.
const WITHIN_A_TURN = /^(move:|undo|ping|away|hint|talk|resign|stages|say:|mute:|why:)/;
const CHANGES_NOTHING = /^(ping|away|hint|talk|resign|stages|why:)/;
const NOTICE_MS = 5000;

let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => (byKeyboard = type === "keydown"), { capture: true });
}

export class Game {
  snapshot = /** @type {Snapshot} */ ({});
  /**
   * A hint's arrows last for the turn, and its words until the player goes on.
   * @type {Hint | null}
   */
  #hint = null;
  #readingHint = false;
  #awaitsHint = false;
  #notice = "";
  #noticeTimer = 0;
  #resultAside = false;
  #toCelebrate = false;
  #guardedFor = "";
  /** The players as they were before the story that is being told, whose end may change the score. */
  #players = /** @type {Players | undefined} */ (undefined);

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.storyteller = new Storyteller(
      app.board,
      (scene, news) => this.#showEpisode(scene, news),
      () => this.draw(),
    );
    this.hand = new Hand({
      turn: () => (this.#mayAct ? this.#turnLeft : null),
      move: (steps) => this.#move(steps),
      draw: () => this.draw(),
      stuck: (point) => this.#sayWhyStuck(point),
      wake: () => this.storyteller.hurry(),
      replay: () => this.press("replay"),
    });
    showTable(app.board);
  }

  close() {
    clearTimeout(this.#noticeTimer);
    this.storyteller.stop();
  }

  // What the player has done, and may do

  get #presses() {
    const made = [...this.snapshot.draft.presses];
    for (const { do: order, steps } of this.app.connection.orders) {
      if (steps) made.push(steps);
      else if (order === "undo") made.pop();
    }
    return made;
  }

  get #mayAct() {
    const { online, orders } = this.app.connection;
    return online && !this.storyteller.busy && orders.every((each) => WITHIN_A_TURN.test(each.do));
  }

  get #turnLeft() {
    return this.snapshot.tree && new Turn(this.snapshot.tree, this.#presses.flat());
  }

  /** @param {Step[]} steps */
  #move(steps) {
    const { tree, confirm } = this.snapshot;
    const last = tree && new Turn(tree, [...this.#presses.flat(), ...steps]).complete;
    if (last && !confirm && this.app.buttons.guarded) return false;
    this.#send(steps);
    return true;
  }

  /** @param {Step[]} steps */
  #send(steps) {
    const written = steps.map(([source, target]) => `${source}/${target}`);
    this.app.connection.send({ do: `move:${written.join()}`, steps });
    [this.#readingHint, this.#notice] = [false, ""];
  }

  /** @param {string} order */
  press(order) {
    const { connection } = this.app;
    [this.hand.picked, this.#notice] = [null, ""];
    if (order === "sound") switchSound();
    else if (order === "replay") this.#replay();
    else if (order === "aside" || order === "result") this.#resultAside = order === "aside";
    else if (order === "hint") this.#askForHint();
    else if (order === "unhint") this.#readingHint = false;
    else if (order === "best" && this.#hint) {
      for (const _ of this.#presses) connection.send({ do: "undo" });
      this.#send(this.#hint.best);
    } else connection.send({ do: order });
    if (order === "puzzle") this.#say(this.snapshot.look.words.searching);
    if (order === "unhint" || order === "puzzle") this.app.buttons.guard();
    this.draw();
  }

  /** The second tap of a double tap neither asks again nor closes what the first has opened. */
  #askForHint() {
    const { buttons, connection } = this.app;
    if (this.#hint) this.#readingHint = !this.#readingHint || buttons.guarded;
    else if (!this.#awaitsHint) connection.send({ do: "hint" });
    this.#awaitsHint = !this.#hint;
  }

  #replay() {
    const { lastPlay, position } = this.snapshot;
    if (!lastPlay || this.storyteller.busy) return;
    const { side, steps } = lastPlay;
    const start = { side, before: before(position, side, steps) };
    this.storyteller.tell(
      [
        { ...start, throw: lastPlay.throw },
        { ...start, steps },
      ],
      this.snapshot.news,
    );
  }

  /** @param {number} point */
  #sayWhyStuck(point) {
    const { controls, look, result } = this.snapshot;
    const turn = this.#turnLeft;
    if (result || !this.#mayAct) return;
    if (turn && !turn.complete) this.app.connection.send({ do: `why:${point}` });
    else if (turn) this.#say(look.words.allPlayed);
    else if (controls.turn.some((each) => each.do === "roll")) this.#say(look.words.rollFirst);
    else this.#say(look.words.notNow);
    this.draw();
  }

  /** @param {string} notice */
  #say(notice) {
    this.#notice = notice;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => {
      this.#notice = "";
      this.draw();
    }, NOTICE_MS);
  }

  // What the server says

  /** @param {Message} message */
  receive({ snapshot: changed, notice, hint }) {
    const old = this.snapshot;
    if (changed) {
      this.snapshot = { ...old, ...changed };
      const { match, turn, result } = this.snapshot;
      if (turn !== old.turn || match !== old.match) {
        [this.hand.picked, this.#hint, this.#readingHint, this.#notice] = [null, null, false, ""];
      }
      if (!result) this.#resultAside = false;
      if (result?.won && old.result === null) this.#toCelebrate = true;
      setClocks(this.snapshot, changed);
      if (changed.story?.length) this.storyteller.tell(changed.story);
    }
    if (notice) this.#say(notice);
    if (notice || hint) this.#awaitsHint = false;
    if (hint?.turn === this.snapshot.turn) {
      [this.#hint, this.#readingHint] = [hint, true];
      this.app.buttons.guard();
    }
    this.draw();
  }

  /** @param {{do: string}[]} unanswered */
  lose(unanswered) {
    this.#awaitsHint = false;
    if (unanswered.some((order) => !CHANGES_NOTHING.test(order.do))) {
      this.#say(this.snapshot.look.words.unsaved);
    }
    this.draw();
  }

  // What is on the screen

  /**
   * While a story is told, the plates, the dice and the words are those of its moment.
   * @param {Scene} scene
   * @param {string[]} news
   */
  #showEpisode(scene, news) {
    const { snapshot } = this;
    showResult(null);
    showWords(snapshot.title, { news, replay: snapshot.look.words.replay });
    this.app.board.show(snapshot, scene);
    showPlates(
      { ...snapshot, players: this.#players ?? snapshot.players },
      scene.position,
      scene.rolling,
    );
  }

  draw() {
    this.#drawButtons();
    if (this.storyteller.busy) return;
    const { snapshot } = this;
    const { throws, rolling, cube, lastPlay, numbered: side, result } = snapshot;
    const [played, turn, choice] = [this.#presses.flat(), this.#turnLeft, this.hand.choice()];
    const position = after(snapshot.position, rolling ?? side, played);
    const best = this.#hint?.best ?? [];
    /** @type {Arrows[]} */
    const arrows = best.length ? [{ side, steps: best, stroke: "best" }] : snapshot.arrows;
    const marked = lastPlay?.marked && !played.length && choice.picked === null && !best.length;
    showResult(result, this.#resultAside);
    this.#drawWords(turn, this.#spoken(played, choice.targets));
    this.app.board.show(snapshot, {
      position,
      throws,
      rolling,
      cube,
      choice,
      diceLeft: turn?.complete ? [] : turn?.dice,
      lastPlay: marked ? lastPlay : null,
      arrows: arrows.flatMap((each) => {
        if (!played.length) return each;
        return each.stroke === "best" ? { ...each, steps: stillToPlay(each.steps, played) } : [];
      }),
    });
    showPlates(snapshot, position, snapshot.toAct);
    if (this.#toCelebrate && result) celebrate();
    [this.#players, this.#toCelebrate] = [snapshot.players, false];
    if (byKeyboard) keepFocus();
  }

  /**
   * @param {Turn | null} turn
   * @param {string} spoken
   */
  #drawWords(turn, spoken) {
    const { title, news, tips, talk, lead, prompt, elsewhere, result, lastPlay, look } =
      this.snapshot;
    const replay = lastPlay ? look.words.replay : "";
    const notice = this.#notice;
    this.storyteller.news = news;
    if (this.#hint && this.#readingHint) {
      showWords(title, {
        news: news.slice(-1),
        replay,
        lead: this.#hint.text,
        notice,
        passing: true,
      });
      return;
    }
    const outcome = result?.lines.filter((line) => line.strong).map((line) => line.text);
    showWords(title, {
      news,
      replay,
      lead,
      task: outcome && this.#resultAside ? outcome.join("\n") : prompt,
      advice: this.#advice(turn),
      notice,
      tips: elsewhere ? [...tips, elsewhere] : tips,
      talk,
      spoken,
    });
  }

  #drawButtons() {
    const { buttons, connection, hasHome } = this.app;
    const { match, controls, look, result } = this.snapshot;
    const { words } = look;
    const [active, turn] = [this.#mayAct, this.#turnLeft];
    /** @type {Control[]} */
    let row = [];
    if (turn && this.#presses.length) row.push({ label: words.undo, do: "undo" });
    // With confirming off, the last step is the end of the turn, unless the setting has just changed.
    if (
      turn?.complete &&
      (this.snapshot.confirm || !connection.orders.some(({ steps }) => steps))
    ) {
      row.push({ label: words.done, do: "done", tone: "primary" });
    }
    if (this.#readingHint && this.#hint?.best.length) {
      row = [
        { label: words.close, do: "unhint" },
        { label: this.#hint.play, do: "best", tone: "primary" },
      ];
    }
    const aside = result && this.#resultAside;
    const offered = JSON.stringify([
      match,
      this.snapshot.turn,
      controls.turn,
      controls.decisions,
      aside,
    ]);
    if (active && offered !== this.#guardedFor) {
      this.#guardedFor = offered;
      buttons.guard();
    }
    const sound = { label: words.sound, do: "sound", pressed: isSoundOn() };
    buttons.show(
      "turn",
      active ? [...row, ...controls.turn, ...(aside ? controls.decisions : [])] : [],
    );
    buttons.show("decisions", active && !aside ? controls.decisions : []);
    buttons.show(
      "aside",
      result && !this.storyteller.busy ? [{ label: words.aside, do: "aside" }] : [],
    );
    buttons.show("ways", hasHome ? [{ label: words.home, do: "open:home" }] : []);
    buttons.show("tools", [
      ...(aside ? [{ label: words.result, do: "result" }] : []),
      ...(connection.online ? controls.tools : []),
      sound,
    ]);
  }

  /** @param {Turn | null} turn */
  #advice(turn) {
    const {
      look: { words },
      confirm,
    } = this.snapshot;
    if (!turn || !this.#mayAct) return "";
    if (turn.complete) return confirm ? words.confirm : "";
    return this.hand.picked === null ? words.howTo : words.whereTo;
  }

  /**
   * For those who cannot see the board.
   * @param {Step[]} played
   * @param {number[]} targets
   */
  #spoken(played, targets) {
    const { words } = this.snapshot.look;
    if (targets.length) return `${words.canLand}: ${targets.map(pointName).join(", ")}`;
    const written = played.map(([source, target]) => `${pointName(source)}/${pointName(target)}`);
    return written.length ? words.played.replace("{play}", written.join(" ")) : "";
  }
}

/** When what had the focus has gone, the next thing to do gets it. A decision never does. */
function keepFocus() {
  const { activeElement } = document;
  const next = ["#turn .primary", "[data-source]", "#card:has(button)"]
    .map((selector) => byId("game").querySelector(selector))
    .find(Boolean);
  const done = activeElement?.matches("[data-point]") && !document.querySelector("[data-source]");
  if (activeElement === document.body || done) /** @type {HTMLElement} */ (next)?.focus();
}
