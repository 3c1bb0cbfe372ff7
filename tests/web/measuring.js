// Put into a page: a measure of how its words fit, and a way to show it recorded messages.

// What lets touches through can still cover words, so it must be found too.
const solid = new CSSStyleSheet();
solid.replaceSync(".plate { pointer-events: auto !important }");
document.adoptedStyleSheets = [solid];

const nextFrame = () => new Promise(requestAnimationFrame);
const isWithin = (inner, outer, slack) =>
  Math.max(outer.left - inner.left, inner.right - outer.right) <= 1 &&
  Math.max(outer.top - inner.top, inner.bottom - outer.bottom) <= slack;

/** Each text that is cut off or covered, and each thing that is too small or too hidden to tap. */
window.misfits = () => {
  const found = [];
  const screen = document.querySelector("main:not([hidden])");
  const scrolls = screen.matches(".list");
  const view = { left: 0, top: 0, right: innerWidth, bottom: scrolls ? Infinity : innerHeight };
  const topmost = (x, y) => (y < innerHeight ? document.elementFromPoint(x, y) : null);
  const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, holder] = [walker.currentNode, walker.currentNode.parentElement];
    if (!text.data.trim() || holder.closest("svg") || !holder.checkVisibility()) continue;
    if (getComputedStyle(holder).clipPath !== "none") continue; // It is for a screen reader.
    const box = holder.closest("button, .who, .plate, #card, #status, header, main");
    const paragraph = holder.closest("p") ?? holder;
    const size = parseFloat(getComputedStyle(holder).fontSize);
    if (size < 9) found.push(`tiny: ${text.data}`);
    const range = new Range();
    range.selectNode(text);
    for (const row of range.getClientRects()) {
      if (row.width < 2) continue;
      // A font's box is taller than its letters.
      const slack = (row.height - size) / 2 + 1;
      const bounds = box === screen ? view : box.getBoundingClientRect();
      const inside = isWithin(row, view, slack) && isWithin(row, bounds, slack);
      const overs = [row.left + 1, row.right - 1].map((x) => topmost(x, row.top + row.height / 2));
      if (!inside) found.push(`cut off: ${text.data}`);
      else if (overs.some((over) => over && !over.contains(holder) && !paragraph.contains(over))) {
        found.push(`covered: ${text.data}`);
      }
    }
  }
  for (const each of screen.querySelectorAll("button:enabled, [data-point=off] .reach, #chart")) {
    if (!each.checkVisibility()) continue;
    const { left, top, width, height } = each.getBoundingClientRect();
    const over = topmost(left + width / 2, top + height / 2);
    const name = each.textContent || each.id || "the tray";
    if (Math.min(width, height) < 43.9) found.push(`small: ${name}`);
    if (each.matches("button") && !each.contains(over) && !(scrolls && !over)) found.push(`hidden: ${name}`);
  }
  return found;
};

/** Shows each message, and measures after it. A string is the order of a button to press. */
window.playTape = async (tape) => {
  line.onmessage({ data: JSON.stringify({ open: String(Math.random()) }) }); // A fresh screen.
  const found = new Set();
  let smallest = 99;
  for (const entry of JSON.parse(tape)) {
    if (typeof entry === "string") document.querySelector(`button[value="${entry}"]`).click();
    else line.onmessage({ data: JSON.stringify(entry) });
    while (entry.home && !document.querySelector(".home:not([hidden])")) await nextFrame();
    while (entry.review && !document.querySelector("#chart")) await nextFrame();
    // The page fits some words only when it is about to draw a frame.
    if (misfits().length) {
      await nextFrame().then(nextFrame);
      for (const each of misfits()) found.add(each);
    }
    const checker = document.querySelector("#game:not([hidden]) .checker:not(.off) .face");
    if (checker) smallest = Math.min(smallest, checker.getBoundingClientRect().width);
  }
  return { misfits: [...found], smallest };
};
