// Put into a page: a measure of how its words fit.

// What lets touches through can still cover words, so it must be found too.
const solid = new CSSStyleSheet();
solid.replaceSync(".plate { pointer-events: auto !important }");
document.adoptedStyleSheets = [solid];

const isWithin = (inner, outer, slack) =>
  Math.max(outer.left - inner.left, inner.right - outer.right) <= 1 &&
  Math.max(outer.top - inner.top, inner.bottom - outer.bottom) <= slack;

const LAYERS = "dialog[open], main:not([hidden]), #farewell:not([hidden]), #offline:not([hidden])";

/** Each text that is cut off or covered, and each thing that is too small or too hidden to tap. */
window.misfits = () => {
  const layers = [...document.querySelectorAll(LAYERS)];
  // A menu is meant to cover what lies under it.
  const menus = layers.filter((layer) => layer.matches("dialog"));
  return (menus.length ? menus : layers).flatMap(misfitsIn);
};

/** What lies in a list that scrolls is measured where a reader would scroll it to. */
function reveal(part) {
  if (part.closest(".list, #choices")) part.scrollIntoView({ block: "center" });
}

function misfitsIn(screen) {
  const found = [];
  const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const topmost = (x, y) => document.elementFromPoint(x, y);
  const scrolled = [...document.querySelectorAll(".list, #choices")].map((e) => [e, e.scrollTop]);
  const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, holder] = [walker.currentNode, walker.currentNode.parentElement];
    if (!text.data.trim() || holder.closest("svg") || !holder.checkVisibility()) continue;
    if (getComputedStyle(holder).clipPath !== "none") continue; // It is for a screen reader.
    const box = holder.closest("button, .who, .plate, #card, #status, header, dialog") ?? screen;
    reveal(holder);
    const paragraph = holder.closest("p") ?? holder;
    const size = parseFloat(getComputedStyle(holder).fontSize);
    if (size < 9) found.push(`tiny: ${text.data}`);
    const range = new Range();
    range.selectNode(text);
    for (const row of range.getClientRects()) {
      if (row.width < 2) continue;
      // A font's box is taller than its letters.
      const slack = (row.height - size) / 2 + 1;
      const bounds = box.getBoundingClientRect();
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
    reveal(each);
    const { left, top, width, height } = each.getBoundingClientRect();
    const over = topmost(left + width / 2, top + height / 2);
    const name = each.textContent || each.id || "the tray";
    if (Math.min(width, height) < 43.9) found.push(`small: ${name}`);
    if (each.matches("button") && !each.contains(over)) found.push(`hidden: ${name}`);
  }
  for (const [list, top] of scrolled) list.scrollTop = top;
  return found;
}
