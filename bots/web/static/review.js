// The coach's review on the board: a decision at a time, each of which can be tried again.

import { Chart } from "./chart.js";
import { addStyles, byId, element, ICONS } from "./dom.js";
import { Hand } from "./hand.js";
import { styled as listsStyled } from "./lists.js";
import { showOverview } from "./overview.js";
import { setClocks, showPlates } from "./plates.js";
import { after, Turn } from "./play.js";
import { showResult } from "./result.js";
import { sound } from "./sounds.js";
import { showTable, showWords } from "./words.js";

/** @import { App } from "./main.js" */

export const styled = Promise.all([listsStyled, addStyles("review.css")]);

// Sliding past a frame must not ask the coach about it, nor use up Safari's changes of history.
const LINGER_MS = 320;
/** @type {Record<string, string | undefined>} */
const KEYS = {
  ArrowLeft: "go:previous",
  ArrowRight: "go:next",
  ArrowUp: "go:earlier",
  ArrowDown: "go:later",
};

Object.assign(ICONS, {
  "go:previous": "M15 5l-7 7 7 7",
  "go:next": "M9 5l7 7-7 7",
  "go:earlier": "M11 6l-6 6 6 6M18 5v9m0 4.5v.5",
  "go:later": "M13 6l6 6-6 6M6 5v9m0 4.5v.5",
});

export default class ReviewScreen {
  /** @type {Review | undefined} */
  #review;
  /** @type {Chart | undefined} */
  #chart;
  #at = 0;
  #isWhole = false;
  /** @type {(Retry & {presses: Step[][], sent?: boolean, verdict?: Verdict}) | null} */
  #retry = null;
  #notice = "";
  #timer = 0;
  #listening = new AbortController();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.#at = app.routes.place;
    this.hand = new Hand({
      turn: () => (this.#retry?.sent ? null : this.#turnLeft),
      move: (steps) => this.#move(steps),
      draw: () => this.#draw(),
    });
    const { signal } = this.#listening;
    // While a play is being tried, the arrows go from point to point.
    addEventListener(
      "keydown",
      ({ key }) => {
        const isTrying = this.#retry && !this.#retry.verdict;
        if (KEYS[key] && !isTrying) this.press(KEYS[key]);
      },
      { signal },
    );
  }

  close() {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#chart?.box.remove();
  }

  get #turnLeft() {
    return this.#retry?.tree ? new Turn(this.#retry.tree, this.#retry.presses.flat()) : null;
  }

  /** @param {Message} message */
  receive({ working, overview, review, reason, retry, verdict, notice }) {
    if (working && !this.#review && !this.#isWhole) this.#showProgress(working);
    if (overview) showOverview(this.app, overview, this.#wayOut(overview.look));
    this.#isWhole ||= Boolean(overview);
    if (review) this.#open(review);
    if (!this.#review) return;
    if (reason)
      Object.assign(this.#review.frames[reason.frame], { text: reason.text, unexplained: false });
    if (retry?.frame === this.#at) {
      this.#retry = { ...retry, presses: [] };
      this.app.buttons.guard();
    }
    if (this.#retry?.sent && verdict?.frame === this.#at) {
      this.#retry.verdict = verdict;
      if (verdict.right) sound("win");
    }
    if (notice) [this.#notice, this.#retry] = [notice, null];
    this.#draw();
  }

  lose() {
    if (this.#retry?.sent && !this.#retry.verdict) this.#retry = null;
    this.#draw();
  }

  /** @param {NonNullable<Message["working"]>} working */
  #showProgress({ text, share, look }) {
    const page = byId("other");
    if (page.className !== "working" || page.hidden) {
      const way = Object.assign(element("div", ""), { id: "give-up" });
      page.replaceChildren(element("p", "", text), element("progress", ""), way);
      this.app.buttons.show("give-up", this.#wayOut(look));
    }
    /** @type {HTMLProgressElement} */ (page.children[1]).value = share;
    Object.assign(page, { hidden: false, className: "working" });
    byId("game").hidden = true;
  }

  /**
   * It comes again after a lost connection, or when a position is withheld. The place is kept.
   * @param {Review} review
   */
  #open(review) {
    this.#review = review;
    this.#at = Math.min(this.#at, review.frames.length - 1);
    if (!review.frames[this.#at].canRetry) this.#retry = null;
    this.#chart?.box.remove();
    this.#chart = new Chart(review.frames, review.bottom, review.words.chart);
    this.#chart.makeSlider((frame) => {
      if (!this.app.buttons.guarded) this.#goTo(frame);
    });
    byId("status").before(this.#chart.box);
    this.#linger();
    showTable(this.app.board, "review");
    showResult(null);
    const noClocks = { clocks: {}, result: null };
    setClocks({ ...review, ...noClocks }, noClocks);
    for (const row of ["decisions", "aside"]) this.app.buttons.show(row, []);
  }

  /** @param {number | undefined} frame */
  #goTo(frame) {
    const frames = this.#review?.frames ?? [];
    if (frame === undefined || !frames[frame] || (frame === this.#at && !this.#retry)) return;
    [this.#at, this.#retry, this.#notice] = [frame, null, ""];
    this.#linger();
    this.#draw();
  }

  #linger() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const { routes, connection } = this.app;
      routes.place = this.#at;
      if (this.#review?.frames[this.#at].unexplained) connection.send({ do: `reason:${this.#at}` });
    }, LINGER_MS);
  }

  /** Where each of the buttons that turn the pages leads, if anywhere. */
  get #destinations() {
    const [frames, at] = [this.#review?.frames ?? [], this.#at];
    const stops = [...frames.keys()].filter((index) => frames[index].stop);
    return /** @type {Record<string, number | undefined>} */ ({
      "go:earlier": stops.filter((index) => index < at).at(-1),
      "go:previous": at > 0 ? at - 1 : undefined,
      "go:next": frames[at + 1] ? at + 1 : undefined,
      "go:later": stops.find((index) => index > at),
      "go:first": stops[0] ?? 1,
      "go:start": 0,
    });
  }

  /** @param {string} order */
  press(order) {
    const review = this.#review;
    [this.hand.picked, this.#notice] = [null, ""];
    // These two put another button under the finger.
    if (order === "go:first" || order === "answer") this.app.buttons.guard();
    if (order.startsWith("go:")) this.#goTo(this.#destinations[order]);
    else if (order === "answer") this.#retry = null;
    else if (order.startsWith("game:"))
      this.app.routes.go(order.slice("game:".length), { replace: true });
    else if (order.startsWith("try:")) this.#try(order.slice("try:".length));
    else if (order === "undo") this.#retry?.presses.pop();
    else if (order === "retry") this.app.connection.send({ do: `retry:${this.#at}` });
    else if (review?.games) this.app.buttons.openMenu(review.games, review.look.words.close);
    this.#draw();
  }

  /** @param {Step[]} steps */
  #move(steps) {
    const presses = this.#retry?.presses ?? [];
    presses.push(steps);
    if (this.#turnLeft?.complete)
      this.#try(
        presses
          .flat()
          .map(([from, to]) => `${from}/${to}`)
          .join(),
      );
    return true;
  }

  /** @param {string} choice */
  #try(choice) {
    if (!this.#retry) return;
    this.#retry.sent = true;
    this.app.connection.send({ do: `try:${this.#at}:${choice}` });
    if (!this.app.connection.online) this.#retry = null;
  }

  #draw() {
    const [review, retry] = [this.#review, this.#retry];
    if (!review) return;
    const { side, throws, cube, arrows, text, chance, ...frame } = review.frames[this.#at];
    const position = after(frame.position, side, retry?.presses.flat() ?? []);
    const lead =
      retry?.verdict?.text ??
      (retry ? ["", retry.sent ? review.words.checking : retry.text] : text);
    this.#drawButtons(review);
    showWords(review.title, { lead, notice: this.#notice });
    const seats = { ...review, numbered: side, players: frame.players ?? review.players };
    const choice = this.hand.choice();
    const turn = this.#turnLeft;
    this.app.board.show(seats, {
      position,
      throws,
      cube,
      choice,
      rolling: side,
      diceLeft: turn?.complete ? [] : turn?.dice,
      arrows: retry ? [] : arrows,
    });
    const isTurn = this.#at > 0 && this.#at < review.frames.length - 1;
    showPlates(seats, position, isTurn ? side : null, retry ? null : chance);
    this.#chart?.point(this.#at, text.join(""));
  }

  /** @param {Review} review */
  #drawButtons({ words, look, games, frames, onward }) {
    const { buttons } = this.app;
    const [retry, destinations] = [this.#retry, this.#destinations];
    /** @type {(name: string) => Control} */
    const turning = (name) => ({
      label: words[name],
      do: `go:${name}`,
      tone: "wordless",
      disabled: destinations[`go:${name}`] === undefined,
    });
    const { canRetry, severity } = frames[this.#at];
    /** @type {Control} */
    let middle = { label: words.retry, do: "retry", disabled: !canRetry };
    if (this.#at === frames.length - 1) middle = { ...onward, tone: "primary" };
    else if (this.#at === 0) {
      const stops = frames.some(({ stop }) => stop);
      middle = { label: stops ? words.first : words.plays, do: "go:first", tone: "primary" };
    } else if (severity) middle.tone = "primary";
    /** @type {Control[]} */
    let row = [turning("earlier"), turning("previous"), middle, turning("next"), turning("later")];
    if (retry && !retry.verdict) {
      const undo = {
        label: look.words.undo,
        do: "undo",
        disabled: retry.sent || !retry.presses.length,
      };
      const choices = retry.choices.map((each) => ({ ...each, disabled: retry.sent }));
      row = [{ label: words.answer, do: "answer" }, ...(retry.tree ? [undo] : choices)];
    }
    buttons.show("turn", row);
    buttons.show("ways", this.#wayOut(look));
    buttons.show("tools", games ? [{ label: words.games, do: "choose:game" }] : []);
  }

  /**
   * @param {Look} look
   * @returns {Control[]}
   */
  #wayOut({ words }) {
    if (this.app.routes.canGoBack) return [{ label: words.back, do: "back" }];
    return this.app.hasHome ? [{ label: words.home, do: "open:home" }] : [];
  }
}
