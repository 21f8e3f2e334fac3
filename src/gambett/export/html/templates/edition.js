// Keeps the words, the move list, the board and the address on the same move.

const MOST_ARROWS = 8;
const MOST_DIAGRAMS = 500;

const byId = (id) => document.getElementById(id);
const desk = byId("desk");
const moves = new Map();
let data, games, doubts;

/** Ties the data to the text. A game is the root of its own tree: it stands for the starting position. */
function index(fresh) {
  ({ games, doubts } = data = fresh);
  moves.clear();
  for (const game of games) {
    for (const move of [game, ...game.moves]) {
      const parent = move === game ? null : moves.get(move.parent ?? game.id);
      Object.assign(move, { game, parent, children: [], words: [] });
      parent?.children.push(move);
      moves.set(move.id, move);
    }
  }
  for (const words of document.querySelectorAll("a.words, a.label")) {
    for (const id of words.dataset.moves.split(" ")) moves.get(id).words.push(words);
  }
  for (const block of document.querySelectorAll("[data-game]")) {
    (moves.get(block.dataset.game).blocks ??= []).push(block);
  }
}
index(JSON.parse(byId("data").textContent));

let chosen = { id: null, move: null, note: null, tried: null };
function announce(choice) {
  chosen = { id: (choice.note ?? choice.move).id, move: current, note: null, tried: null, ...choice };
  document.dispatchEvent(new CustomEvent("chosen", { detail: chosen }));
}

let current = null;
let flipped = false;
let lastDoubt = null;

const endOf = (move) => {
  while (move.children.length) move = move.children[0];
  return move;
};

function pathTo(move) {
  const path = [];
  for (; move.parent; move = move.parent) path.unshift(move);
  return path;
}

function boardAt(move, tried) {
  const men = menOf(move.game.fen);
  for (const step of pathTo(move)) play(men, (step === move && tried ? tried : step).uci);
  const played = (tried ?? move).uci;
  const others = (move.candidates ?? []).map(({ uci }) => uci).filter((uci) => uci !== played);
  const check = /[+#]/.test(tried?.san ?? move.label ?? "");
  const shapes = drawBoard(men, { played, check, flipped, others: others.length > MOST_ARROWS ? [] : others });
  return { men, shapes };
}

function draw(tried) {
  const { men, shapes } = boardAt(current, tried);
  byId("position").replaceChildren(...shapes);
  byId("board").setAttribute("aria-label", `${current.label ?? "The start"}: ${describeBoard(men)}`);
  const terms = current.words.flatMap((words) => [...words.querySelectorAll(".term")]);
  byId("detail").replaceChildren(...detailOf(current, tried, terms.map((term) => term.dataset.term)));
  announce({ move: current, tried: tried ?? null });
}

function listMoves(game) {
  const list = byId(game.id).querySelector(".moves").cloneNode(true);
  for (const link of list.querySelectorAll("[id]")) link.removeAttribute("id");
  byId("move-list").replaceChildren(list);
  byId("game-title").textContent = byId("game-title").title = game.title;
}

function show(move) {
  if (move.game !== current?.game) listMoves(move.game);
  current = move;
  for (const marked of document.querySelectorAll(".current")) {
    marked.classList.remove("current");
    marked.removeAttribute("aria-current");
  }
  const list = byId("move-list");
  const listed = list.querySelector(`[href="#${move.id}"]`);
  for (const marked of [...move.words, listed, listed && byId(move.id)].filter(Boolean)) {
    marked.classList.add("current");
    marked.setAttribute("aria-current", "true");
  }
  const row = parseFloat(getComputedStyle(list.firstChild).lineHeight);
  const rowsAbove = Math.floor(list.clientHeight / row / 2);
  list.scrollTop = listed ? (Math.round(listed.offsetTop / row) - rowsAbove) * row : 0;
  draw();
  byId("detail").scrollTop = 0;
}

/** Whether some, or with `wholly` all, of an element is clear of the bar and of a desk below. */
function inView(node, wholly) {
  const { top, bottom } = node.getBoundingClientRect();
  const ceiling = document.querySelector(".bar").offsetHeight;
  const below = desk && getComputedStyle(desk).position === "fixed" ? desk.offsetHeight : 0;
  const floor = innerHeight - below;
  return wholly ? top >= ceiling && bottom <= floor : bottom > ceiling && top < floor;
}

function go(move, { scroll = true } = {}) {
  if (!move) return;
  desk.classList.remove("idle");
  show(move);
  noteDoubt(move.id);
  history.replaceState(null, "", `#${move.id}`);
  if (!scroll) return;
  const [words] = move.words;
  if (words && !inView(words, true)) words.scrollIntoView({ block: "center" });
  const blocks = move.game.blocks ?? [];
  if (!words && !blocks.some((block) => inView(block))) blocks[0]?.scrollIntoView();
}

function noteDoubt(id) {
  const index = doubts.indexOf(id);
  lastDoubt = index < 0 ? null : index;
  byId("doubt-count").textContent = index < 0 ? doubts.length : `${index + 1}/${doubts.length}`;
}

/** Follows a link to a move or to a diagnostic. Any other is left to the browser. */
function follow(id, options) {
  const target = byId(id);
  if (moves.has(id)) {
    go(moves.get(id), options);
  } else if (target?.matches(".diagnostic")) {
    target.querySelector("details")?.setAttribute("open", "");
    target.scrollIntoView({ block: "center" });
    target.focus({ preventScroll: true });
    noteDoubt(id);
    announce({ note: { id } });
    history.replaceState(null, "", `#${id}`);
  } else {
    return false;
  }
  return true;
}

function stepDoubt(step) {
  if (!doubts.length) return;
  const placeOf = (id) => moves.get(id)?.words[0] ?? byId(id);
  let index = lastDoubt + step;
  if (lastDoubt === null) {
    const here = current?.words[0] && inView(current.words[0]) ? current.words[0]
      : [...document.querySelectorAll("article > [id]")].find((block) => inView(block));
    const follows = (id) => here?.compareDocumentPosition(placeOf(id)) & Node.DOCUMENT_POSITION_FOLLOWING;
    index = Math.max(doubts.findIndex(follows), 0) + Math.min(step, 0);
  }
  follow(doubts.at(index % doubts.length));
}

function stepAlternative(step) {
  const siblings = current.parent?.children ?? [];
  if (siblings.length < 2 || !current.words.some((words) => inView(words))) return false;
  return go(siblings.at((siblings.indexOf(current) + step) % siblings.length));
}

async function copy(button) {
  const entry = button.parentElement.querySelector("pre");
  getSelection().selectAllChildren(entry);
  try {
    await navigator.clipboard.writeText(entry.textContent);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected";
  }
}

// An action that returns false leaves its key to the browser.
const actions = {
  start: () => go(current.game),
  back: () => go(current.parent),
  forward: () => go(current.children[0]),
  end: () => go(endOf(current)),
  nextAlternative: () => stepAlternative(1),
  previousAlternative: () => stepAlternative(-1),
  mainLine: () => go(pathTo(current).find((move) => move !== move.parent.children[0])?.parent.children[0]),
  nextGame: () => go(games[games.indexOf(current.game) + 1]),
  previousGame: () => go(games[games.indexOf(current.game) - 1]),
  nextDoubt: () => stepDoubt(1),
  previousDoubt: () => stepDoubt(-1),
  flip: () => {
    flipped = !flipped;
    draw();
  },
  copy,
};

const KEYS = {
  n: "nextDoubt",
  p: "previousDoubt",
  ...(desk && {
    ArrowLeft: "back",
    ArrowRight: "forward",
    ArrowDown: "nextAlternative",
    ArrowUp: "previousAlternative",
    Escape: "mainLine",
    "]": "nextGame",
    "[": "previousGame",
    f: "flip",
  }),
};

function showGloss(term) {
  const gloss = byId("gloss");
  gloss.hidden = !term;
  if (!term) return;
  gloss.replaceChildren(...glossOf(term.dataset.term));
  gloss.style.left = "0";
  const { left, top, bottom } = term.getBoundingClientRect();
  const above = top - gloss.offsetHeight - 6;
  gloss.style.left = `${Math.max(4, Math.min(left, innerWidth - gloss.offsetWidth - 20))}px`;
  gloss.style.top = `${above > 0 ? above : bottom + 6}px`;
}

/** As the reader scrolls, the desk turns to the game in view. */
function followReader() {
  const showing = (game) => game.blocks?.some((block) => inView(block));
  const game = showing(current.game) ? current.game : games.find(showing);
  if (game && game !== current.game) show(game);
  desk.classList.toggle("idle", !game && !inView(byId(current.game.id)));
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  if (event.defaultPrevented || event.target.closest("input, textarea, select, dialog")) return;
  if (event.key === "Escape" && (byId("contents").open || !byId("gloss").hidden)) {
    byId("contents").open = false;
    showGloss(null);
  } else if (event.key in KEYS && actions[KEYS[event.key]]() !== false) {
    event.preventDefault();
  }
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!target.closest("#contents summary")) byId("contents").open = false;
  const button = target.closest("button");
  const link = target.closest("a[href^='#']");
  showGloss(link?.matches(".term") ? link : null);
  if (button?.dataset.candidate) {
    draw(current.candidates[button.dataset.candidate]);
    desk.querySelector("[aria-pressed=true]").focus();
  } else if (button?.dataset.action) {
    actions[button.dataset.action](button);
  } else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    const scroll = !link.closest("article");
    if (link.matches(".term") || follow(link.hash.slice(1), { scroll })) event.preventDefault();
  }
});

for (const type of ["mouseover", "focusin"]) {
  document.addEventListener(type, (event) => showGloss(event.target.closest(".term")));
}

let scrolling = 0;
addEventListener("scroll", () => {
  if (!document.activeElement.matches(".term")) showGloss(null);
  clearTimeout(scrolling);
  if (desk) scrolling = setTimeout(followReader, 80);
});

addEventListener("beforeprint", () => {
  if (document.querySelector(".diagram") || games.length > MOST_DIAGRAMS) return;
  for (const game of games) {
    const { shapes } = boardAt(endOf(game));
    byId(game.id).prepend(svg("svg", { class: "diagram", viewBox: "0 0 360 360" }, ...shapes));
  }
});

document.documentElement.classList.add("scripted");
if (desk) {
  const pgn = new Blob(games.map((game) => game.pgn), { type: "application/x-chess-pgn" });
  byId("download").href = URL.createObjectURL(pgn);
  show(games[0]);
  followReader();
}
for (const type of ["load", "hashchange"]) addEventListener(type, () => follow(location.hash.slice(1)));
