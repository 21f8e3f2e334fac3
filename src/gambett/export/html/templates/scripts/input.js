// What keys, buttons and links do.

const isTyping = (node) => Boolean(node.closest("input, textarea, select, dialog"));

function stepAlternative(move, step) {
  const siblings = move.parent?.children ?? [];
  if (siblings.length < 2 || !move.words.some((words) => inView(words))) return false;
  return go(siblings.at((siblings.indexOf(move) + step) % siblings.length));
}

function goUp(move) {
  const turn = turnsTo(move).at(-1);
  go(chosen.tried && !chosen.note ? move : turn && mainOf(turn));
}

const stepGame = (move, step) => go(data.games[data.games.indexOf(move.game) + step]);

/** From a note that has no position, the games on either side of it. */
function stepGameFromNote(step) {
  const here = placeOf(chosen.id);
  const follows = ({ id }) => here.compareDocumentPosition(placeOf(id)) & Node.DOCUMENT_POSITION_FOLLOWING;
  go(step > 0 ? data.games.find(follows) : data.games.findLast((game) => !follows(game)));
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
const onBoard = (action) => () => (chosen.move ? action(chosen.move) : false);
const betweenGames = (step) => () => (chosen.move ? stepGame(chosen.move, step) : chosen.note && stepGameFromNote(step));
const actions = {
  start: onBoard((move) => go(move.game)),
  back: onBoard((move) => go(move.parent)),
  forward: onBoard((move) => go(move.children[0])),
  end: onBoard((move) => go(endOf(move))),
  nextAlternative: onBoard((move) => stepAlternative(move, 1)),
  previousAlternative: onBoard((move) => stepAlternative(move, -1)),
  up: onBoard(goUp),
  flip: onBoard(() => {
    flipped = !flipped;
    showBoard(chosen);
  }),
  nextGame: betweenGames(1),
  previousGame: betweenGames(-1),
  nextDoubt: () => stepDoubt(1),
  previousDoubt: () => stepDoubt(-1),
  try: (button) => tryOut(Number(button.dataset.trial)),
  copy,
};

const KEYS = new Map(Object.entries({
  ArrowLeft: "back",
  ArrowRight: "forward",
  ArrowDown: "nextAlternative",
  ArrowUp: "previousAlternative",
  Escape: "up",
  "]": "nextGame",
  "[": "previousGame",
  n: "nextDoubt",
  p: "previousDoubt",
  f: "flip",
}));

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  if (event.defaultPrevented || isTyping(event.target)) return;
  if (event.key === "Escape" && (byId("contents").open || !byId("gloss").hidden)) {
    byId("contents").open = false;
    showGloss(null);
  } else if (KEYS.has(event.key) && actions[KEYS.get(event.key)]() !== false) {
    event.preventDefault();
  }
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!target.closest("#contents summary")) byId("contents").open = false;
  byId("notice").textContent = "";
  const button = target.closest("button[data-action]");
  const link = target.closest("a[href^='#']");
  showGloss(link?.matches(".term") ? link : null);
  if (button) {
    actions[button.dataset.action](button);
  } else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    // The text stays still under a click, unless the link is to another game.
    const scroll = !link.closest("article") || link.matches(".sequel, .origin a");
    if (link.matches(".term") || choose(link.hash.slice(1), { scroll })) event.preventDefault();
  }
});
