// The review of a whole match, which leads into its games.

import { Chart } from "./chart.js";
import { element } from "./dom.js";
import { section, showList } from "./lists.js";
import { richly } from "./words.js";

/** @import { App } from "./main.js" */

// A game's number is left out under a narrower share of the chart than this.
const NUMBERED_SHARE = 0.05;

/**
 * @param {App} app
 * @param {Overview} overview
 * @param {Control[]} wayOut
 */
export function showOverview(app, overview, wayOut) {
  const { words, performances, worst, games } = overview;
  const { buttons } = app;
  const figures = performances.map(({ side, text }) =>
    element("p", `performance ${side}`, ...richly(text)),
  );
  showList(
    app,
    "overview",
    element("h1", "", Object.assign(element("div", ""), { id: "way-back" }), words.title),
    element(
      "section",
      "",
      element("p", "result", words.result),
      element("p", "caption", words.players),
    ),
    element("section", "", element("h2", "", words.chart), chartOf(overview, buttons)),
    element(
      "section",
      "",
      element("div", "panel", ...figures, element("p", "caption", words.explained)),
    ),
    ...section(buttons, words.worst, worst),
    ...section(buttons, words.games, games),
  );
  buttons.show("way-back", wayOut);
}

/**
 * A tap opens the decision under the finger. The lists below serve those who have no pointer.
 * @param {Overview} overview
 * @param {App["buttons"]} buttons
 */
function chartOf({ games, bottom, words }, buttons) {
  const spots = games.flatMap((game) =>
    // Slips and the opponent's mistakes would bury the chart of a long match.
    game.spots.map((spot, index) => ({
      ...spot,
      severity: spot.stop && spot.severity > 1 ? spot.severity : 0,
      order: `${game.do}:${index + 1}`,
    })),
  );
  const chart = new Chart(spots, bottom, words.chart);
  let left = 0;
  const bands = games.map((game) => {
    const share = game.spots.length / spots.length;
    const band = element("span", "game", share < NUMBERED_SHARE ? "" : String(game.number));
    Object.assign(band.style, { left: `${100 * left}%`, width: `${100 * share}%` });
    left += share;
    return band;
  });
  chart.box.firstElementChild?.after(...bands);
  chart.box.onclick = ({ clientX }) => {
    if (!buttons.guarded) buttons.onPress(spots[chart.spotAt(clientX, true)].order);
  };
  return chart.box;
}
