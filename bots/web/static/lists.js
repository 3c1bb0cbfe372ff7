// The screens that scroll: the home screen, and the review of a whole match.

import { addStyles, byId, element } from "./dom.js";

/** @import { Buttons } from "./buttons.js" */
/** @import { App } from "./main.js" */

export const styled = addStyles("lists.css");

/**
 * Someone who comes back to a list finds it scrolled as they left it.
 * @param {App} app
 * @param {string} name
 * @param {HTMLElement[]} parts
 */
export function showList({ routes }, name, ...parts) {
  const [page, className] = [byId("other"), `list ${name}`];
  const place = page.hidden || page.className !== className ? routes.place : page.scrollTop;
  page.replaceChildren(...parts);
  Object.assign(page, { hidden: false, className });
  byId("game").hidden = true;
  // The screen may have buttons to add, which make it longer.
  queueMicrotask(() => page.scrollTo(0, place));
  // The list stays on show until the next screen has come, and must not set that one's place.
  const route = routes.current;
  page.onpointerup = page.onkeydown = () => {
    if (routes.current === route) routes.place = page.scrollTop;
  };
}

/**
 * Nothing, if it has no entries.
 * @param {Buttons} buttons
 * @param {string} heading
 * @param {Entry[]} entries
 */
export function section(buttons, heading, entries) {
  const rows = entries.map(({ title, detail, urgent, do: order }) => {
    const row = buttons.make(order);
    row.className = urgent ? "entry urgent" : "entry";
    row.replaceChildren(element("b", "", title), " ", element("small", "", detail));
    return row;
  });
  const head = heading ? [element("h2", "", heading)] : [];
  return rows.length ? [element("section", "", ...head, ...rows)] : [];
}
