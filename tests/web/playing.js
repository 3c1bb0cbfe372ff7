// Put into a page, after measuring.js: it plays recorded messages in place of the server.

WebSocket = class {
  constructor() {
    window.line = this;
  }
  send() {}
  close() {}
};

// The page's pauses are skipped, one at a time, so that each moment of a story can be measured.
// Longer waits, such as that for the server's answer, never end.
const LONGEST_PAUSE_MS = 2000;
const pauses = new Map();
let lastPause = 0;
window.setTimeout = (then, milliseconds) => {
  if (milliseconds < LONGEST_PAUSE_MS) pauses.set(lastPause + 1, then);
  return ++lastPause;
};
window.clearTimeout = (id) => pauses.delete(id);

const nextFrame = () => new Promise(requestAnimationFrame);
const find = (selector) => document.querySelector(selector);
const SCREENS = {
  home: ".home:not([hidden])",
  overview: ".overview:not([hidden])",
  working: ".working:not([hidden])",
  review: ".review:not([hidden]) #chart",
};

/** It stays the same while the checkers of one play slide. */
const wording = () =>
  ["#words", "#turn", "#card"].map((part) => find(part).textContent) + find("#offline").hidden;

/** A message, the order of a button to press, a list of points to tap, or null to lose the line. */
async function play(entry) {
  if (entry === null) line.onclose();
  else if (typeof entry === "string") find(`button[value="${entry}"]`).click();
  else if (Array.isArray(entry)) {
    for (const point of entry) find(`[data-point="${point}"]`).dispatchEvent(new MouseEvent("click"));
  } else {
    line.onmessage({ data: JSON.stringify(entry) });
    for (const [name, selector] of Object.entries(SCREENS)) {
      while (entry[name] && !find(selector)) await nextFrame();
    }
  }
}

window.playTape = async (tape) => {
  // A fresh screen, reached from another.
  history.replaceState({ canGoBack: true }, "");
  dispatchEvent(new PopStateEvent("popstate"));
  line.onopen();
  for (const screen of document.querySelectorAll("main")) screen.hidden = true;
  const found = new Set();
  let [smallest, moments] = [99, 0];

  async function measure() {
    // The page fits some words only when it is about to draw a frame.
    if (misfits().length) {
      await nextFrame().then(nextFrame);
      for (const each of misfits()) found.add(each);
    }
    const checker = find("#game:not([hidden]) .checker:not(.off) .face");
    if (checker) smallest = Math.min(smallest, checker.getBoundingClientRect().width);
    moments++;
  }

  for (const entry of JSON.parse(tape)) {
    await play(entry);
    await measure();
    for (const [id, then] of pauses) {
      const before = wording();
      pauses.delete(id);
      then();
      if (wording() !== before) await measure();
    }
  }
  return { misfits: [...found], smallest, moments };
};
