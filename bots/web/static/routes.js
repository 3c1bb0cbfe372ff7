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

  /** @param {string} route */
  go(route, { replace = false } = {}) {
    const address = new URL(location.href);
    address.searchParams.set("match", route);
    if (replace || route === this.current) history.replaceState(history.state, "", address);
    else history.pushState({ canGoBack: route !== "home" }, "", address);
    this.onChange();
  }

  back() {
    if (this.canGoBack) history.back();
  }
}
