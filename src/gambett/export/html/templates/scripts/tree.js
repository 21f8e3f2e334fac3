// The games and the notes, each tied to its words. A game is the root of its own tree of moves:
// it stands for the starting position.

const moves = new Map();
const notes = new Map();
let data;

function readData(fresh) {
  data = fresh;
  moves.clear();
  notes.clear();
  for (const game of data.games) {
    game.blocks = [];
    for (const move of [game, ...game.moves]) {
      const parent = move === game ? null : moves.get(move.parent ?? game.id);
      Object.assign(move, { game, parent, children: [], words: [] });
      parent?.children.push(move);
      moves.set(move.id, move);
    }
  }
  for (const note of data.notes) {
    notes.set(note.id, Object.assign(note, { move: moves.get(note.move) ?? null, words: [] }));
  }
  tie("moves", (id) => moves.get(id).words);
  tie("notes", (id) => notes.get(id).words);
  tie("games", (id) => moves.get(id).blocks);
}

function tie(attribute, listOf) {
  for (const node of document.querySelectorAll(`main [data-${attribute}]`)) {
    for (const id of node.dataset[attribute].split(" ")) listOf(id).push(node);
  }
}

function endOf(move) {
  while (move.children.length) move = move.children[0];
  return move;
}

function pathTo(move) {
  const path = [];
  for (; move.parent; move = move.parent) path.unshift(move);
  return path;
}

/** The move of the line above, in whose place this one is played. */
const mainOf = (move) => move.parent.children[0];

/** The first move of each variation that leads to this move, the outermost first. */
const turnsTo = (move) => pathTo(move).filter((step) => step !== mainOf(step));
