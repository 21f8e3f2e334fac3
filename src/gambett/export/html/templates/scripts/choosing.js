// Keeps the desk, the text and the address on the same thing.

let chosen = { id: null, move: null, note: null, tried: null };
/** What the address names: the choice, or a heading. */
let address = "";

function setChoice(move, { note = null, tried = null, said } = {}) {
  chosen = { id: (note ?? move)?.id ?? null, move, note, tried };
  if (move && !note) move.game.last = move;
  show(chosen, said);
  showDoubtCount();
  document.dispatchEvent(new CustomEvent("chosen", { detail: chosen }));
}

function setAddress(id, { remember = false } = {}) {
  address = id;
  byId("notice").textContent = "";
  if (location.hash.slice(1) === id) return;
  history[remember ? "pushState" : "replaceState"](null, "", id ? `#${id}` : location.href.split("#")[0]);
}

/**
 * Goes to a move, a game, a note or a heading. False if the page has no such thing.
 * A step within a game is not remembered for the Back button, and any longer one is.
 */
function choose(id, { scroll = true, said } = {}) {
  const note = notes.get(id);
  const heading = !note && !moves.has(id) && byId(id);
  if (heading === null || (heading && !heading.closest("main"))) return false;
  const move = note ? note.move : moves.get(heading ? heading.dataset.opens : id);
  setAddress(id, { remember: Boolean(heading) || move?.game !== chosen.move?.game });
  desk.classList.remove("idle");
  if (move || note) setChoice(move, { note, said });
  if (scroll) reveal(id);
  if (heading) followReader();
  return true;
}

/** A trial does not go on, so the desk says when it is taken back. */
function go(move) {
  const { tried, note, move: from } = chosen;
  const undone = tried && !note && move && pathTo(move).includes(from);
  if (move) choose(move.id, { said: undone && `Back in the game as read, with ${from.label}.` });
}

function tryOut(index) {
  const { move, note, tried } = chosen;
  const trial = (note ?? move).trials[index];
  const asRead = trial === tried || (!note && index === 0);
  setChoice(move, { note, tried: asRead ? null : trial });
  desk.querySelector(`[data-trial="${index}"]`).focus({ preventScroll: true });
}

/** A link to a move that is gone still leads to its game. */
function followAddress() {
  const id = location.hash.slice(1);
  if (id && choose(id)) return;
  const game = moves.get(id.split("-")[0]);
  setAddress(game?.id ?? "");
  setChoice(game ?? data.games[0] ?? null);
  if (game) reveal(game.id);
  else followReader();
  if (!id) return;
  const instead = game ? ` The board is at the start of “${game.title}”.` : "";
  byId("notice").textContent = `This edition has no “#${id}”.${instead}`;
}

/** As the reader scrolls, the desk turns to the game in view, where he last left it. */
function followReader() {
  const editing = desk.contains(document.activeElement) && isTyping(document.activeElement);
  const atNote = chosen.note && inView(placeOf(chosen.id));
  const stays = editing || atNote || (chosen.move && gameInView(chosen.move.game));
  const game = stays ? null : data.games.find(gameInView);
  if (game && !(address && inView(placeOf(address)))) {
    const move = game.last ?? game;
    if (address) setAddress(move.id);
    setChoice(move);
  }
  desk.classList.toggle("idle", !(stays || game || (chosen.move && inView(byId(chosen.move.game.id)))));
}
