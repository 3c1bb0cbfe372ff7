// Joins the socket to whichever screen is open: a game, the home screen or a review.

import { Board } from "./board.js";
import { Buttons } from "./buttons.js";
import { Connection } from "./connection.js";
import { byId, write } from "./dom.js";
import { Game } from "./game.js";
import { listen } from "./gestures.js";
import * as host from "./host.js";
import { Routes } from "./routes.js";
import { applyLook } from "./words.js";

/** @import { Hand } from "./hand.js" */

/**
 * @typedef {object} Screen
 * @property {(message: Message) => void} receive
 * @property {(order: string) => void} press
 * @property {(unanswered: {do: string}[]) => void} [lose] The connection was lost.
 * @property {() => void} [close]
 * @property {Hand} [hand]
 */

/**
 * What the screens share.
 * @typedef {object} App
 * @property {Board} board
 * @property {Buttons} buttons
 * @property {Connection} connection
 * @property {Routes} routes
 * @property {boolean} hasHome
 */

// A connection that is back within this time goes unremarked.
const UNREMARKED_MS = 700;

/** @type {Screen | undefined} */
let screen;
/** @type {Look | undefined} */
let look;
/**
 * Messages that came while their screen's code was being fetched.
 * @type {Message[] | undefined}
 */
let early;
let offlineTimer = 0;

const routes = new Routes(leaveScreen);
const connection = new Connection(() => host.hello(routes.current), receive, lose);
const buttons = new Buttons(press);
/** @type {App} */
const app = { board: new Board(), buttons, connection, routes, hasHome: false };

/** @param {string} order */
function press(order) {
  const [verb, route, frame] = order.split(":");
  if (order === "back") routes.back();
  else if (verb === "open") routes.go(route, { place: Number(frame ?? 0) });
  else screen?.press(order);
}

/** What is on show stays until the next screen has come, so that nothing flashes. */
function leaveScreen() {
  screen?.close?.();
  [screen, early] = [undefined, undefined];
  buttons.closeMenu();
  buttons.guard();
  connection.startOver();
}

/** @param {{do: string}[]} unanswered */
function lose(unanswered) {
  buttons.closeMenu();
  showOffline();
  screen?.lose?.(unanswered);
}

function showOffline() {
  if (connection.online || !host.isInView()) {
    clearTimeout(offlineTimer);
    [offlineTimer, byId("offline").hidden] = [0, true];
  } else offlineTimer ||= setTimeout(() => (byId("offline").hidden = false), UNREMARKED_MS);
}

/** @param {Message} message */
function receive(message) {
  const { snapshot, home, review, overview, working } = message;
  const newLook = (snapshot ?? home ?? review ?? overview ?? working)?.look;
  if (newLook) {
    look = newLook;
    buttons.guardSeconds = look.guardSeconds;
    applyLook(look);
  }
  app.hasHome = message.hasHome ?? app.hasHome;
  showOffline();
  if (message.farewell) return showFarewell(message.farewell);
  if (message.open) return routes.go(message.open);
  if (message.menu) buttons.openMenu(message.menu, look?.words.close ?? "");
  if (!screen && snapshot) begin(new Game(app));
  if (screen) screen.receive(message);
  else if (early) early.push(message);
  else if (newLook) load(message);
}

/** @param {Message} first */
async function load(first) {
  const waiting = [first];
  early = waiting;
  // A browser remembers a module that failed to load, so only a reload can try again.
  const module = await (first.home ? import("./home.js") : import("./review.js"))
    .then(async (loaded) => (await loaded.styled) && loaded)
    .catch(() => undefined);
  if (early !== waiting) return;
  if (!module) return void setTimeout(() => location.reload(), 2000);
  early = undefined;
  begin(new module.default(app));
  for (const message of waiting) screen?.receive(message);
}

/** @param {Screen} opened */
function begin(opened) {
  screen = opened;
  byId("farewell").hidden = true;
  buttons.guard();
}

/**
 * The board and the names go, since this visitor may see no more of them.
 * @param {string} text
 */
function showFarewell(text) {
  screen?.close?.();
  screen = undefined;
  clearTimeout(offlineTimer);
  offlineTimer = 0;
  for (const id of ["game", "other", "offline"]) byId(id).hidden = true;
  for (const part of document.querySelectorAll(
    "#other, #result, #news, #lead, #task, #asides, .name",
  )) {
    part.replaceChildren();
    part.removeAttribute("title");
  }
  write(byId("last-word"), text);
  buttons.show("way-out", wayOut());
  byId("farewell").hidden = false;
}

/** Someone who was refused before any words came knows the home screen by its name. */
function wayOut() {
  if (look && routes.canGoBack) return [{ label: look.words.back, do: "back" }];
  const mayGoHome = (app.hasHome || host.isMiniApp) && routes.current !== "home";
  return mayGoHome ? [{ label: look?.words.home ?? "Barpoint", do: "open:home" }] : [];
}

// The farewell is on show already in a browser that is too old.
if (byId("farewell").hidden) {
  listen(app.board, () => screen?.hand);
  // A window beside this one may show the chat, whose board has been left to lag.
  addEventListener("blur", () => screen instanceof Game && connection.send({ do: "away" }));
  host.join(
    () => connection.followView(),
    () => routes.back(),
  );
  host.showBackButton(routes.canGoBack);
  connection.followView();
}
