// The merged tree, and the ways to name a place in it.

const { books, games, trees, nodes, moves } = JSON.parse(byId("data").textContent);

for (const game of games) game.book = books[game.book];
for (const tree of trees) {
  tree.root = nodes[tree.root];
  tree.root.tree = tree;
  tree.root.tellings = tree.games.map((game) => ({ game }));
}
for (const node of nodes) {
  node.parent = nodes[node.parent];
  node.tree ??= node.parent.tree;
  node.children = [];
  node.parent?.children.push(node);
  node.twins = (node.twins ?? []).map((twin) => nodes[twin]);
  for (const telling of node.tellings) {
    Object.assign(telling, moves[telling.move], { game: games[telling.game] });
  }
}

const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const gamesAt = (...places) => new Set(places.flatMap((n) => n.tellings.map((t) => t.game)));
const bare = (san) => san.replace(/[+#!?=x[\]*]/g, "").replaceAll("0", "O");

/** From the first move to this one. */
function pathTo(node) {
  const path = [];
  for (; node.parent; node = node.parent) path.push(node);
  return path.reverse();
}

/** This node, and those that follow until the games part or end. */
function runFrom(node) {
  const run = [node];
  while (node.children.length === 1) run.push((node = node.children[0]));
  return run;
}

function menAt(node) {
  const men = menOf(node.tree.fen);
  for (const step of pathTo(node)) play(men, step.uci);
  return men;
}

/** As in "#e4,e5,f4", or "#2:Kb6" in the second tree. */
function addressOf(node) {
  const number = trees.indexOf(node.tree) + 1;
  const line = pathTo(node).map(({ san }) => san.replace(/[+#]/, ""));
  return `#${number > 1 ? `${number}:` : ""}${line.join()}`;
}

/** How far a tree has these moves, and the first that it lacks. */
function follow(tree, sans) {
  let node = tree.root;
  for (const san of sans) {
    const next = node.children.find((child) => bare(child.san) === bare(san));
    if (!next) return { node, lost: `No game here goes on with ${san} from this position.` };
    node = next;
  }
  return { node };
}

function atAddress(address) {
  const [, number = 1, line] = address.match(/^#?(?:(\d+):)?(.*)$/);
  if (!trees[number - 1]) return { node: trees[0].root, lost: "There is no such tree here." };
  return follow(trees[number - 1], line.split(",").filter(Boolean));
}

function findPosition(fen) {
  const [wanted, turn] = [menOf(fen), fen.split(" ")[1]];
  const reached = new Map();
  for (const node of nodes) {
    const men = node.parent ? new Map(reached.get(node.parent)) : menOf(node.tree.fen);
    if (node.parent) play(men, node.uci);
    reached.set(node, men);
    const alike = men.size === wanted.size && [...men].every(([at, man]) => wanted.get(at) === man);
    if (alike && (!turn || turn === (node.ply % 2 ? "w" : "b"))) return { node };
  }
  return { lost: "No game here reaches that position." };
}

/** A FEN, or a line from any start. Of trees that have as much of the line, `shown` is chosen. */
function find(words, shown) {
  if (/^(\w+\/){7}\w/.test(words)) return findPosition(words);
  const sans = words.replace(/\d+\s*(\.+|…)|1-0|0-1|1\/2-1\/2|\*/g, " ").match(/[^\s,]+/g) ?? [];
  const depth = ({ node }) => pathTo(node).length;
  const found = [shown, ...trees].map((tree) => follow(tree, sans));
  return found.reduce((best, each) => (depth(each) > depth(best) ? each : best));
}
