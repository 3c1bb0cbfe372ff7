// Making and finding elements. Words go in as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * Leaves the same words alone, or a screen reader would say them again.
 * @param {Element} target
 * @param {string} text
 */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * For shapes that are drawn one unit wide, around their centre.
 * @param {{x: number, y: number}} at
 * @param {number} size
 */
export const placed = ({ x, y }, size) => `translate(${x} ${y}) scale(${size})`;

const BULB = "M9 17v-2a6.5 6.5 0 1 1 6 0v2zm1 4h4";
// Outlines on a grid of 24, by the order of the button that shows them.
/** @type {Record<string, string>} */
export const ICONS = {
  "open:home": "M3 11l9-8 9 8M5.5 9.5V20H10v-6h4v6h4.5V9.5",
  back: "M20 12H4m7-7l-7 7 7 7",
  aside: "M6 6l12 12M18 6L6 18",
  result: "M3 5h18v14H3zm5 5h8m-6 4h4",
  hint: BULB,
  arrow: BULB,
  stages: "M4 6h16M4 12h16M4 18h16",
  talk: "M4 4h16v12h-9l-5 4v-4H4z",
  resign: "M6 21V4h13l-3 4.5 3 4.5H6",
  sound: "M3 9v6h4l5 4V5L7 9zm13 0a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12",
  silence: "M3 9v6h4l5 4V5L7 9zm13 0l6 6m0-6l-6 6",
  replay: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
};

/** @param {string} name */
export const icon = (name) =>
  shape(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    shape("path", { d: ICONS[name] }),
  );

/**
 * Makes the text of a box of fixed size smaller, until all of it shows. Says whether it does.
 * @param {HTMLElement} box
 */
export function shrinkToFit(box) {
  const overflows = () =>
    box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth;
  box.style.fontSize = "";
  for (let size = 95; size >= 70 && overflows(); size -= 5) box.style.fontSize = `${size}%`;
  return !overflows();
}

/**
 * For a screen that is loaded when it is asked for.
 * @param {string} href
 * @returns {Promise<Event>}
 */
export const addStyles = (href) =>
  new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });
