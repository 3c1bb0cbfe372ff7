// Which screen is open. It is kept in the address, so that Back and a reload work.

import { showBackButton } from "./host.js";

export class Routes {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = () => {
      showBackButton(this.canGoBack);
      onChange();
    };
    addEventListener("popstate", this.onChange);
  }

  /** `home`, a match's id or a review's name. Empty for whatever the link was made for. */
  get current() {
    return new URLSearchParams(location.search).get("match") ?? "";
  }

  get canGoBack() {
    return Boolean(history.state?.canGoBack);
  }

  /**
   * How far the reader has got on this screen: a review's frame, or a list's scroll.
   * @returns {number}
   */
  get place() {
    return history.state?.place ?? 0;
  }

  set place(place) {
    if (place !== this.place) history.replaceState({ ...history.state, place }, "");
  }

  /** @param {string} route */
  go(route, { replace = false, place = 0 } = {}) {
    const [address, from] = [new URL(location.href), this.current];
    if (replace && route === history.state?.from) return history.back();
    address.searchParams.set("match", route);
    if (replace || route === from) history.replaceState({ ...history.state, place }, "", address);
    else history.pushState({ canGoBack: route !== "home", from, place }, "", address);
    this.onChange();
  }

  back() {
    if (this.canGoBack) history.back();
  }
}
