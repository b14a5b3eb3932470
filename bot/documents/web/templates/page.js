// Every page reads without this. It adds search, following, local times, news and turning slides.
"use strict";
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const one = (selector) => document.querySelector(selector);
const SLIDE_SECONDS = 10;
document.documentElement.classList.add("script");

// Following. Each link has its own list, and a browser may refuse to store one.
const isFile = document.body.classList.contains("file");
const storageKey = `follow:${isFile ? location.pathname : new URL(".", location).pathname}`;
// By the name of the player's page, their own name.
let following = {};

function loadFollowing() {
  try {
    following = JSON.parse(localStorage.getItem(storageKey)) ?? {};
  } catch {}
}

function saveFollowing() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(following));
  } catch {}
}

function toggleFollowing({ player, name }) {
  if (player in following) delete following[player];
  else following[player] = name;
  saveFollowing();
}

// A player who is moved to another section gets another page, and is found again by name.
function findMoved(players) {
  for (const [page, name] of Object.entries(following)) {
    const moved = players.find((each) => each.name === name);
    if (moved && !players.some((each) => each.player === page)) {
      delete following[page];
      following[moved.player] = name;
      saveFollowing();
    }
  }
}

function setSwitch(button, on) {
  button.classList.toggle("on", on);
  button.textContent = on ? button.dataset.on : button.dataset.off;
}

function showFollowed() {
  for (const button of all(".follow")) {
    setSwitch(button, button.closest(".seat").dataset.player in following);
  }
  if (!one("#seats")) return;
  const everybody = all(".seat", one("#seats").content);
  findMoved(everybody.map((seat) => seat.dataset));
  const seats = everybody.filter((seat) => seat.dataset.player in following);
  const wanted = document.createElement("div");
  wanted.append(...seats.map((seat) => seat.cloneNode(true)));
  patchChildren(one("#followed"), wanted);
  one("#follow-hint").hidden = seats.length > 0 || !one("td a, .tree a");
  for (const row of all("tbody tr")) {
    // A list by name has a row for the opponent too, which is not to be marked.
    const players = all("a", row.cells[0].querySelector("a") ? row.cells[0] : row).map((link) =>
      link.getAttribute("href").replace("#", ""),
    );
    row.classList.toggle("followed", players.some((player) => player in following));
  }
}

// Search ignores case, accents and the order of the words.
const PLAIN = { ı: "i", ø: "o", ł: "l", đ: "d", ß: "ss", "’": "'" };
const folded = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[ıøłđß’]/g, (c) => PLAIN[c]);

function showMatches() {
  const box = one("input[type=search]");
  if (!box) return;
  const words = folded(box.value).split(/[\s,]+/).filter(Boolean);
  const rows = all("tbody tr").filter((row) => !row.closest(".personal"));
  const matches = (cell) => words.every((word) => folded(cell.textContent).includes(word));
  for (const row of rows) row.hidden = words.length > 0 && !all(".wraps", row).some(matches);
  showWholeMatches(rows);
  const notice = one(".not-found");
  notice.textContent = words.length && rows.every((row) => row.hidden) ? notice.dataset.text : "";
}

// A team that is found keeps its boards, and a player who is found keeps the match's heading.
function showWholeMatches(rows) {
  let heading, found;
  for (const row of rows) {
    if (row.querySelector(".match-heading")) [heading, found] = [row, !row.hidden];
    else if (heading?.parentNode !== row.parentNode) continue;
    else if (found) row.hidden = false;
    else if (!row.hidden) heading.hidden = false;
  }
}

function showLocalTimes() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!zone || zone === document.body.dataset.zone) return;
  const language = document.documentElement.lang;
  const format = new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, {
    weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit",
    timeZoneName: "short",
  });
  for (const time of all("time")) time.textContent = format.format(new Date(time.dateTime));
  for (const note of all("[data-own-zone]")) {
    note.textContent = note.dataset.ownZone.replace("{zone}", zone);
  }
}

let slide = 0;
let paused = false;
let slideTimer;

function showSlide() {
  const slides = all(".slide");
  if (!slides.length) return;
  slide = (slide + slides.length) % slides.length;
  slides.forEach((each, index) => each.classList.toggle("shown", index === slide));
  one("#slide-number").textContent = `${slide + 1} / ${slides.length}`;
  setSwitch(one("#pause"), paused);
}

function turn(step) {
  slide += step;
  showSlide();
  clearTimeout(slideTimer);
  if (!paused && one(".slide")) slideTimer = setTimeout(turn, SLIDE_SECONDS * 1000, 1);
}

function showAll() {
  showFollowed();
  showMatches();
  showLocalTimes();
  showSlide();
}

// Changes only what differs, so that scrolling, focus and the search text stay as they are.
function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.nodeName === "TEMPLATE") return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (old.id === "followed" && fresh.id === "followed") return;
  const isNews = old.matches("td.centre") && !old.textContent && fresh.textContent;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
  if (isNews) old.classList.add("changed");
}

function patchChildren(old, fresh) {
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((node, index) => (olds[index] ? patch(olds[index], node) : old.append(node)));
  olds.slice(freshes.length).forEach((node) => node.remove());
}

let version = "";
let pollTimer;

async function poll() {
  try {
    if (!document.hidden) await fetchNews();
  } catch {
    one("#offline").hidden = false;
  }
  clearTimeout(pollTimer);
  pollTimer = setTimeout(poll, document.body.dataset.poll * 1000);
}

async function fetchNews() {
  const response = await fetch(location.pathname, {
    cache: "no-store",
    headers: version ? { "If-None-Match": version } : {},
    signal: AbortSignal.timeout?.(15000),
  });
  if (response.status === 404) return location.reload();
  if (response.status === 200) {
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    // Another release, or a proxy's own page, cannot be patched in.
    if (fresh.scripts[0]?.text !== document.scripts[0].text) return location.reload();
    version = response.headers.get("ETag");
    document.title = fresh.title;
    for (const part of ["header", "nav", "main"].filter(one)) {
      patch(one(part), fresh.querySelector(part));
    }
    showAll();
  }
  one("#offline").hidden = response.status < 400;
}

addEventListener("input", showMatches);
addEventListener("click", ({ target }) => {
  if (target.matches(".follow")) {
    toggleFollowing(target.closest(".seat").dataset);
    showFollowed();
  } else if (target.matches("#pause, [data-turn]")) {
    if (target.id === "pause") paused = !paused;
    turn(Number(target.dataset.turn ?? 0));
  }
});
addEventListener("keydown", ({ key }) => {
  const step = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
  if (step) turn(step);
});
// The Back button may bring a page back as it was before a player was followed.
addEventListener("pageshow", () => {
  loadFollowing();
  showAll();
});
loadFollowing();
showAll();
turn(0);
if (Number(document.body.dataset.poll)) {
  pollTimer = setTimeout(poll, document.body.dataset.poll * 1000);
  document.addEventListener("visibilitychange", poll);
}
