// The app around the page: Telegram, or a plain browser.

const TELEGRAM_WEB = "https://web.telegram.org";
const VIBRATIONS = { light: 8, medium: 16, heavy: 35 };

const fragment = new URLSearchParams(location.hash.slice(1));
const launched = fragment.get("tgWebAppData") ?? "";
let minimised = false;

/**
 * Who is asking, and for which screen. It is the socket's first message, so no log holds it.
 * @param {string} match
 */
export const hello = (match) => ({
  key: fragment.get("key") ?? "",
  launched,
  match,
  language: navigator.language.slice(0, 35),
});

export const isMiniApp = Boolean(launched);
export const isInView = () => !document.hidden && !minimised;

/**
 * @param {() => void} onViewChange
 * @param {() => void} onBack
 */
export function join(onViewChange, onBack) {
  /** @type {Receiver["receiveEvent"]} */
  const receiveEvent = (type, data) => {
    if (type === "back_button_pressed") onBack();
    if (type !== "visibility_changed") return;
    minimised = !data?.is_visible;
    onViewChange();
  };
  document.addEventListener("visibilitychange", onViewChange);
  addEventListener("hashchange", () => location.reload());
  if (!launched) return;
  // Android calls the first of these. iPhones and Telegram Desktop call the second.
  window.Telegram = { WebView: { receiveEvent } };
  window.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ origin, data }) => {
    if (origin !== TELEGRAM_WEB) return;
    const { eventType, eventData } = JSON.parse(data);
    receiveEvent(eventType, eventData);
  });
  tell("web_app_ready");
  tell("web_app_expand");
  // Or dragging a checker downwards would close the app.
  tell("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}

/** @param {boolean} visible */
export const showBackButton = (visible) =>
  tell("web_app_setup_back_button", { is_visible: visible });

/** @param {string} color */
export function tintFrame(color) {
  for (const part of ["header", "background", "bottom_bar"]) {
    tell(`web_app_set_${part}_color`, { color });
  }
}

/** @param {keyof typeof VIBRATIONS} strength */
export function buzz(strength) {
  if (launched) tell("web_app_trigger_haptic_feedback", { type: "impact", impact_style: strength });
  else if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATIONS[strength]);
}

/** @param {string} eventType */
function tell(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (parent !== window) {
    parent.postMessage(JSON.stringify({ eventType, eventData }), TELEGRAM_WEB);
  }
}
