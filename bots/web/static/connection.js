// The socket. Orders go one at a time, and it is open only while the page is in view.

import * as host from "./host.js";

// The server waits five seconds for a locked database, and then says so.
const ANSWER_MS = 6000;
const CONNECT_MS = 10_000;
const PING_MS = 10_000;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [250, 4000];

/** @typedef {{do: string, steps?: Step[]}} Order */

export class Connection {
  /**
   * Those not yet answered. The first is on its way.
   * @type {Order[]}
   */
  orders = [];
  /** Whether the page has the newest snapshot, and can be played on. */
  online = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #shown = { match: 0, turn: 0, frame: 0 };
  #failures = 0;
  #dismissed = false;
  #timer = 0;
  #spokeAt = 0;

  /**
   * @param {() => object} hello
   * @param {(message: Message) => void} onMessage
   * @param {(unanswered: Order[]) => void} onLost
   */
  constructor(hello, onMessage, onLost) {
    this.hello = hello;
    this.onMessage = onMessage;
    this.onLost = onLost;
    addEventListener("online", () => this.followView());
    addEventListener("offline", () => this.#lose());
  }

  /** @param {Order} order */
  send(order) {
    if (this.online && this.orders.push(order) === 1) this.#goOn();
  }

  /** Each screen has a socket of its own. */
  startOver() {
    [this.#dismissed, this.#failures, this.orders] = [false, 0, []];
    this.#hangUp();
    this.followView();
  }

  /** Someone who looks away gets their chat board and their turn alerts back. */
  followView() {
    if (this.#dismissed) return;
    if (host.isInView() && !this.#socket) this.#open();
    else if (this.online && !this.orders.length) this.#goOn();
  }

  #open() {
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    socket.onopen = () => this.#say(this.hello());
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#after(CONNECT_MS, () => this.#lose());
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.farewell || message.reconnect) {
      this.#dismissed = Boolean(message.farewell);
      this.#lose();
      this.onMessage(message);
      return;
    }
    const waiting = this.orders.length > 0 && message.answer === undefined;
    const { match = this.#shown.match, turn = this.#shown.turn, draft } = message.snapshot ?? {};
    if (message.answer !== undefined) this.orders.shift();
    // What was queued behind was meant for a board that has not come about.
    if (message.answer === false || turn !== this.#shown.turn) this.orders.splice(waiting ? 1 : 0);
    // The one on its way will be refused, and must not be drawn on the new turn meanwhile.
    if (waiting && turn !== this.#shown.turn) this.orders[0] = { do: "outdated" };
    this.#shown = { match, turn, frame: draft?.frame ?? this.#shown.frame };
    this.online = true;
    this.#failures = 0;
    if (!waiting) this.#goOn();
    this.onMessage(message);
  }

  #goOn() {
    if (this.orders.length) {
      this.#say({ do: this.orders[0].do, ...this.#shown });
      this.#after(ANSWER_MS, () => this.#lose());
    } else if (host.isInView()) {
      // The server drops a silent page, however much it has had to tell it.
      this.#after(this.#spokeAt + PING_MS - performance.now(), () => this.send({ do: "ping" }));
    } else {
      this.#lose();
    }
  }

  /** @param {object} message */
  #say(message) {
    this.#socket?.send(JSON.stringify(message));
    this.#spokeAt = performance.now();
  }

  #hangUp() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.online = false;
  }

  #lose() {
    this.#hangUp();
    // Spread out, so that a restart does not bring every page back in the same instant.
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#after(pause * (0.5 + Math.random() / 2), () => this.followView());
    this.onLost(this.orders.splice(0));
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} then
   */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
