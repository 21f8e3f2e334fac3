// Shows a choice: on the board, in the trail and the move list, and at its words.

const MOST_ARROWS = 8;

const desk = byId("desk");
let flipped = false;
let listedGame = null;
/** What another script has put on the board in the place of the choice. */
let sketch = null;

function menAt(move) {
  const men = menOf(move.game.fen);
  for (const step of pathTo(move)) play(men, step.uci);
  return men;
}

/** A move's trial stands in its place, and a note's follows the note's position. */
function boardOf({ move, note, tried }) {
  const men = tried?.fen ? menOf(tried.fen) : menAt(tried && !note ? move.parent : move);
  if (tried?.uci) play(men, tried.uci);
  const { uci: played, marks, barred } = tried ?? move;
  const others = ((note ?? move).trials ?? [])
    .filter(({ kind, uci }) => ["candidate", "printed"].includes(kind) && uci && uci !== played && (!tried || tried.uci))
    .map(({ uci }) => uci);
  const check = played && /[+#]/.test(tried?.name ?? move.label);
  const arrows = others.length > MOST_ARROWS ? [] : others;
  return { men, shapes: drawBoard(men, { played, check, marks, barred, flipped, others: arrows }) };
}

function boardOfSketch({ fen, played, marked }) {
  const men = menOf(fen);
  return { men, shapes: drawBoard(men, { played, marks: marked, flipped }) };
}

function showBoard(choice) {
  const { men, shapes } = sketch ? boardOfSketch(sketch) : boardOf(choice);
  const name = sketch?.label ?? (choice.tried ? `Trying ${choice.tried.name}` : choice.move.label ?? "The start");
  byId("position").replaceChildren(...shapes);
  byId("board").setAttribute("aria-label", `${name}: ${describeBoard(men)}`);
}

function showSketch(wanted) {
  sketch = wanted;
  desk.classList.toggle("boardless", !(sketch || chosen.move));
  if (sketch || chosen.move) showBoard(chosen);
  if (sketch) byId("trail").replaceChildren(element("b", {}, `On the board: ${sketch.label}`));
  else if (chosen.move) showTrail(chosen.move);
}

/** Each step of the trail leads to the move at which its line is left. */
function showTrail(move) {
  const { origin } = move.game;
  const turns = turnsTo(move);
  const names = ["Main line", ...turns.map((turn) => turn.label)];
  const steps = [
    origin && !turns.length && linkTo(origin, `From ${[origin.title, origin.place].filter(Boolean).join(", ")}`),
    ...turns.map((turn, level) => linkTo(mainOf(turn), names[level])),
    element("span", { "aria-current": "location" }, names.at(-1)),
  ];
  const up = element("button", { type: "button", "data-action": "up", title: "Up one level (Esc)" }, "Up");
  const list = element("ol", {}, ...steps.filter(Boolean).map((step) => element("li", {}, step)));
  byId("trail").replaceChildren(list, ...(turns.length ? [up] : []));
  list.scrollLeft = turns.length ? list.scrollWidth : 0;
}

function listMoves(game) {
  const list = byId(game.id).querySelector(".moves").cloneNode(true);
  for (const link of list.querySelectorAll("[id]")) link.removeAttribute("id");
  list.querySelector(".origin")?.remove();
  byId("move-list").replaceChildren(list);
  listedGame = game;
}

/** Gives the move's link in the list, which it brings to the middle row. */
function showInList(move) {
  if (move.game !== listedGame) listMoves(move.game);
  const list = byId("move-list");
  const listed = list.querySelector(`.move[href="#${move.id}"]`);
  const row = parseFloat(getComputedStyle(list.firstChild).lineHeight);
  const rowsAbove = Math.floor(list.clientHeight / row / 2);
  list.scrollTop = listed ? (Math.round(listed.offsetTop / row) - rowsAbove) * row : 0;
  return listed;
}

function markCurrent(nodes) {
  for (const node of document.querySelectorAll(".current")) {
    node.classList.remove("current");
    node.removeAttribute("aria-current");
  }
  for (const node of nodes.filter(Boolean)) {
    node.classList.add("current");
    node.setAttribute("aria-current", "true");
  }
}

/** `said` is a sentence on how the desk came to this choice. */
function show(choice, said) {
  const { move, note, tried } = choice;
  const focused = desk.contains(document.activeElement) ? document.activeElement : null;
  sketch = null;
  desk.classList.toggle("boardless", !move);
  desk.classList.toggle("trying", Boolean(tried && !note));
  byId("game-title").textContent = byId("game-title").title = move?.game.title ?? "";
  const listed = move && showInList(move);
  if (move) {
    showBoard(choice);
    showTrail(move);
  }
  markCurrent([listed, ...(note ? [...note.words, byId(note.id)] : [...(move?.words ?? []), listed && byId(move.id)])]);
  byId("detail").replaceChildren(...[paragraph(said, { class: "said" }), ...detailOf(choice)].filter(Boolean));
  desk.querySelector(".sheets").scrollTop = 0;
  if (focused && !focused.isConnected) focusDetail();
}

function focusDetail() {
  byId("detail").focus({ preventScroll: true });
}
