// The buttons, the menu, and the guard against a second tap landing on something new.

import { byId, element, ICONS, icon, write } from "./dom.js";

// These can be taken back, or only open something.
const HARMLESS =
  /^(undo|hint|arrow|stages|resign|talk|close|sound|replay|aside|result|go:|choose:)/;

const menu = /** @type {HTMLDialogElement} */ (byId("menu"));

export class Buttons {
  guardSeconds = 0;
  guarded = false;
  #timer = 0;

  /** @param {(order: string) => void} onPress */
  constructor(onPress) {
    this.onPress = onPress;
    byId("news").addEventListener("click", () => onPress("replay"));
    menu.addEventListener("click", ({ target }) => {
      if (target === menu && !this.guarded) this.closeMenu();
    });
  }

  /** For a moment, nothing that cannot be taken back is done. */
  guard() {
    if (!this.guardSeconds) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#setGuarded(false), 1000 * this.guardSeconds);
    this.#setGuarded(true);
  }

  /**
   * A button that stays is left in place, so that it keeps the focus and a finger's press.
   * @param {string} id
   * @param {Control[]} controls
   */
  show(id, controls) {
    const row = byId(id);
    const old = [...row.querySelectorAll("button")];
    const wanted = controls.map((control) => {
      const button = old.find(({ value }) => value === control.do) ?? this.make(control.do);
      write(/** @type {Element} */ (button.lastElementChild), control.label);
      button.className = control.tone ?? "";
      if (button.firstChild !== button.lastChild) button.title = control.label;
      button.toggleAttribute("disabled", Boolean(control.disabled));
      if ("pressed" in control) button.setAttribute("aria-pressed", String(control.pressed));
      return button;
    });
    for (const button of old) if (!wanted.includes(button)) button.remove();
    for (const [index, button] of wanted.entries()) {
      if (row.children[index] !== button) row.insertBefore(button, row.children[index] ?? null);
    }
    this.#setGuarded(this.guarded);
  }

  /**
   * @param {Menu} opened
   * @param {string} closeLabel
   */
  openMenu({ text, choices }, closeLabel) {
    write(byId("question"), text);
    this.show("choices", choices);
    this.show("closing", [{ label: closeLabel, do: "close" }]);
    this.guard();
    if (!menu.open) menu.showModal();
    byId("choices").scrollTop = 0;
    byId("question").focus();
  }

  closeMenu() {
    if (!menu.open) return;
    menu.close();
    for (const row of ["choices", "closing"]) this.show(row, []);
    this.guard();
  }

  /** @param {string} order */
  make(order) {
    const button = Object.assign(element("button", ""), { type: "button", value: order });
    if (order === "sound") button.append(icon("silence"));
    if (ICONS[order]) button.append(icon(order));
    button.append(element("span", "label"));
    button.addEventListener("click", () => {
      if (this.guarded && !HARMLESS.test(order)) return;
      this.closeMenu();
      if (order !== "close") this.onPress(order);
    });
    return button;
  }

  /** @param {boolean} guarded */
  #setGuarded(guarded) {
    this.guarded = guarded;
    for (const button of document.querySelectorAll("button")) {
      if (button.id === "news") continue;
      button.setAttribute("aria-disabled", String(guarded && !HARMLESS.test(button.value)));
    }
  }
}
