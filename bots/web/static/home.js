// The home screen: the games that wait, and the ways to start something.

import { element } from "./dom.js";
import { section, showList } from "./lists.js";

/** @import { App } from "./main.js" */

export { styled } from "./lists.js";

export default class HomeScreen {
  /** @type {Home | undefined} */
  #home;
  /** What has been chosen for Play, until the screen is left. */
  #chosen = { levels: "", lengths: "" };
  #notice = element("p", "notice");

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.#notice.setAttribute("role", "alert");
  }

  /** @param {Message} message */
  receive({ home, notice }) {
    if (notice) this.#notice.textContent = notice;
    if (!home) return;
    // A list that changes under a finger must not take the tap that was meant for the old one.
    if (this.#home) this.app.buttons.guard();
    this.#home = home;
    this.#draw(home);
  }

  lose() {
    this.#notice.textContent = "";
  }

  /** @param {string} order */
  press(order) {
    const home = this.#home;
    if (!home) return;
    const [verb, kind, value] = order.split(":");
    this.#notice.textContent =
      order === "puzzle" && this.app.connection.online ? home.look.words.searching : "";
    if (verb === "choose") {
      this.#chosen[/** @type {"levels" | "lengths"} */ (kind)] = value;
      this.#drawChoices(home);
      return;
    }
    const { levels, lengths } = this.#chosen;
    const terms = `${levels || home.levels.chosen}:${lengths || home.lengths.chosen}`;
    this.app.connection.send({ do: order === "play" ? `play:${terms}` : order });
    this.app.buttons.guard();
  }

  /** @param {Home} home */
  #draw(home) {
    const { words, games, more, history } = home;
    const { buttons } = this.app;
    /** @type {(id: string, label: string) => HTMLElement} */
    const group = (id, label) => {
      const made = Object.assign(element("div", "choices"), { id });
      made.setAttribute("role", "group");
      made.setAttribute("aria-label", label);
      return made;
    };
    const play = [
      group("levels", words.level),
      element("p", "caption", words.length),
      group("lengths", words.length),
      Object.assign(element("div", "choices"), { id: "play" }),
    ];
    showList(
      this.app,
      "home",
      element(
        "h1",
        "",
        Object.assign(element("img", ""), { src: "icon.svg", alt: "" }),
        "Barpoint",
      ),
      ...section(buttons, words.games, games),
      element(
        "section",
        "",
        element("h2", "", words.computer),
        element("div", "panel", ...play),
        element("p", "caption", words.people),
      ),
      ...section(buttons, "", more),
      ...section(buttons, words.history, history),
      this.#notice,
    );
    this.#drawChoices(home);
  }

  /** @param {Home} home */
  #drawChoices(home) {
    for (const kind of /** @type {const} */ (["levels", "lengths"])) {
      const chosen = this.#chosen[kind] || home[kind].chosen;
      const choices = home[kind].choices.map((each) => ({
        ...each,
        do: `choose:${kind}:${each.do}`,
        pressed: each.do === chosen,
      }));
      this.app.buttons.show(kind, choices);
    }
    this.app.buttons.show("play", [{ label: home.words.play, do: "play", tone: "primary" }]);
  }
}
