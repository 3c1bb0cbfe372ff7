// Who is looking at which chat, what they send, and the connection.

import * as messages from "./messages.js";

const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const [box, menu, picker, dialog] = ["#box", "#menu", "#file", "dialog"].map($);

const view = { person: "1", group: false, ...JSON.parse(sessionStorage.getItem("view")) };
const unread = new Set();
let hello = null;
let editing = "";
let attached;
let toastTimer;

const chat = () => (view.group ? "group" : view.person);
const pane = () => messages.paneOf(chat());
const otherPerson = () => String(Number(view.person) + (view.person % 2 ? 1 : -1));

// Looking

function look(change) {
  Object.assign(view, change);
  sessionStorage.setItem("view", JSON.stringify(view));
  const wasHidden = pane().hasAttribute("hidden");
  for (const each of all(".chat")) each.hidden = each !== pane();
  if (wasHidden) messages.scrollToEnd(pane());
  unread.delete(chat());
  box.placeholder = view.group && view.person === "1" ? "Message as the admin" : `Message as Player ${view.person}`;
  edit("");
  showMenu([]);
  drawSwitches();
}

function drawSwitches() {
  messages.markOwn(view.person);
  for (const button of all(".switch button")) {
    const { person, group } = button.dataset;
    const chosen = person ? person === view.person : group === String(view.group);
    const leadsTo = person ?? (group === "true" ? "group" : view.person);
    button.setAttribute("aria-pressed", chosen);
    button.classList.toggle("unread", !chosen && unread.has(leadsTo));
  }
}

function open(change) {
  look(change);
  ask("/open");
}

function follow(hash, clicked) {
  const [, kind, value] = hash.match(/^#(start|message)=([\w-]+)$/) ?? [];
  if (kind === "message") {
    const found = messages.find(value);
    if (!found) return toast("That message is gone.");
    look(found.entry.chat === "group" ? { group: true } : { group: false, person: found.entry.chat });
    found.article.scrollIntoView({ block: "nearest" });
  } else if (kind === "start" && clicked) {
    // A link in one's own private chat is there to be passed on, so the other player gets it.
    look({ group: false, person: view.group ? view.person : otherPerson() });
    say(`/start ${value}`);
  } else if (kind === "start") {
    // Any site can link here, so from outside it only fills the box.
    look({ group: false });
    box.value = `/start ${value}`;
  }
}

function followAddress() {
  follow(location.hash, false);
  history.replaceState(null, "", "/");
}

function toast(text) {
  $("#toast").textContent = text;
  $("#toast").classList.add("shown");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => $("#toast").classList.remove("shown"), 1500 + 40 * text.length);
}

// Sending

async function ask(path, fields) {
  let answer;
  try {
    const body = JSON.stringify({ ...view, language: navigator.language, ...fields });
    const response = await fetch(path, { method: "POST", body });
    answer = response.ok ? await response.json() : { text: await response.text(), failed: true };
  } catch {
    answer = { text: "Barpoint is not running.", failed: true };
  }
  if (answer.text && answer.alert) {
    dialog.firstChild.textContent = answer.text;
    dialog.showModal();
  } else if (answer.text) {
    toast(answer.text);
  }
  return answer;
}

async function say(text, file) {
  const edits = editing;
  edit("");
  showMenu([]);
  messages.scrollToEnd(pane());
  return !(await ask("/say", { text, file, edits })).failed;
}

function edit(id) {
  editing = id;
  $("#editing").hidden = !id;
  if (!id) return;
  box.value = messages.find(id).entry.text[0].text;
  box.focus();
}

async function encoded(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { name: file.name, content };
}

async function submit() {
  const [text, file] = [box.value, attached];
  if (!text.trim() && !file) return;
  // The form is emptied before the first wait, so that a second Enter finds nothing to send.
  box.value = "";
  detach();
  if (await say(text, file && (await encoded(file)))) return;
  box.value ||= text;
  if (file && !attached) attach(file);
}

function attach(file) {
  if (!file) return detach();
  if (file.size > hello?.largestFile) {
    detach();
    return toast(`A file can be ${hello.largestFile / 2 ** 20} MB at most.`);
  }
  attached = file;
  Object.assign($("#attached"), { textContent: file.name, hidden: false });
  box.focus();
}

function detach() {
  attached = undefined;
  picker.value = "";
  $("#attached").hidden = true;
}

async function press(key) {
  key.classList.add("waiting");
  await ask("/press", { message: key.closest("article").id, data: key.value });
  key.classList.remove("waiting");
}

// The menu of commands

function showMenu(commands) {
  menu.replaceChildren(...commands.map(menuItem));
  menu.hidden = commands.length === 0;
  $("#commands").setAttribute("aria-expanded", !menu.hidden);
}

function menuItem({ name, description, needsMore }) {
  function onclick() {
    box.value = `/${name} `;
    showMenu([]);
    if (needsMore) box.focus();
    else submit();
  }
  const { element } = messages;
  const label = [element("b", {}, `/${name}`), element("bdi", {}, description)];
  return element("button", { onclick }, ...label);
}

// Asked for each time, since the language can be changed by any message or press.
const commands = async () => (await ask("/menu")).commands ?? [];

async function toggleMenu() {
  showMenu(menu.hidden ? (await commands()).filter((each) => each.listed) : []);
}

async function suggest() {
  const known = /^\/\w*$/.test(box.value) ? await commands() : [];
  const typed = box.value.toLowerCase();
  showMenu(known.filter(({ name }) => typed && `/${name}`.startsWith(typed)));
}

// The connection

async function apply(change) {
  if (change.hello) {
    hello = change.hello;
    Object.assign(messages.names, hello.names);
  } else if (change.all) {
    await messages.putAll(change.all);
    $("#offline").hidden = true;
    followAddress();
    ask("/open");
  } else if (change.put) {
    await messages.put(change.put);
    if (change.put.chat !== chat()) unread.add(change.put.chat);
  } else {
    messages.remove(change.remove);
  }
  drawSwitches();
}

let applying = Promise.resolve(); // Changes wait for their pictures, and must stay in order.

function connect() {
  const socket = new WebSocket(`ws://${location.host}/feed`);
  socket.onmessage = ({ data }) => {
    applying = applying.then(() => apply(JSON.parse(data))).catch(reportError);
  };
  socket.onclose = () => {
    $("#offline").hidden = false;
    reconnect();
  };
}

// Browsers hold back a WebSocket that keeps failing, so the waiting is done with plain requests.
function reconnect() {
  setTimeout(() => fetch("/", { method: "HEAD" }).then(connect, reconnect), 500);
}

$("main").addEventListener("click", (event) => {
  const key = event.target.closest("button.key");
  const link = event.target.closest("a");
  if (event.target.closest(".chat")) showMenu([]);
  if (key) press(key);
  if (event.target.closest(".edit")) edit(event.target.closest("article").id);
  if (link?.hash && link.pathname === "/" && ["127.0.0.1", location.hostname].includes(link.hostname)) {
    event.preventDefault();
    follow(link.hash, true);
  }
});
$("form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
for (const button of all(".switch button")) {
  const { person, group } = button.dataset;
  button.onclick = () => open(person ? { person } : { group: group === "true" });
}
$("#commands").onclick = toggleMenu;
$("#attach").onclick = () => picker.click();
$("#attached").onclick = detach;
$("#editing").onclick = () => {
  edit("");
  box.value = "";
};
dialog.lastChild.onclick = () => dialog.close();
picker.onchange = () => attach(picker.files[0]);
box.oninput = suggest;
addEventListener("hashchange", followAddress);
addEventListener("keydown", ({ key }) => key === "Escape" && showMenu([]));

look({});
connect();
