// biome-ignore-all format: it would add commas that old browsers cannot parse
// biome-ignore-all lint: its mends are all newer than ES5

// Tells a browser that cannot run the page so. It must parse anywhere, so it keeps to ES5.

// Every browser that knows this selector has all else that the page uses.
if (!(window.HTMLDialogElement && window.CSS && CSS.supports("selector(:has(a))"))) sayTooOld();

function sayTooOld() {
  var farewell = /** @type {HTMLElement} */ (document.getElementById("farewell"));
  var sentence = /** @type {HTMLElement} */ (document.getElementById("last-word"));
  var folder = location.host + location.pathname.replace(/[^/]*$/, "");
  farewell.removeAttribute("hidden");
  // The sentence is there in English. The server knows it in the browser's language.
  var socket = new WebSocket(location.protocol.replace("http", "ws") + "//" + folder + "socket");
  socket.onopen = function () {
    socket.send(JSON.stringify({ too_old: true, language: navigator.language.slice(0, 35) }));
  };
  socket.onmessage = function (event) {
    sentence.textContent = JSON.parse(event.data).farewell;
  };
}
