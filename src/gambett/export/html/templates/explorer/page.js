// Shows the position that the address names, and takes the reader's keys and clicks.

let shown;
let flipped = false;

const fill = (selector, ...children) =>
  document.querySelector(selector).replaceChildren(...children.filter(Boolean));

function startName(tree) {
  const { game } = tree.root.tellings[0];
  const side = tree.root.ply % 2 ? "White" : "Black";
  return tree.usual ? `The usual start, ${side} first` : `${game.book.name}: ${game.title}`;
}

function drawPosition() {
  const men = menAt(shown);
  const check = /[+#]/.test(shown.san ?? "");
  fill("#diagram", ...drawBoard(men, { played: shown.uci, check, flipped }));
  byId("diagram").setAttribute("aria-label", describeBoard(men));
}

function moveRow(node) {
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, moveLink(node)),
    element("td", {}, String(node.tellings.length)),
    element("td", {}, node.parent !== shown && span("who aside", "By another order: "), ...whoPlayed(node)),
  );
}

function twinOf(twin) {
  const start = element("a", { href: addressOf(twin.tree.root) }, startName(twin.tree));
  const way = [twin.tree !== shown.tree && start, " ", ...lineOf(pathTo(twin))];
  return element("p", {}, "⇄ Also reached by ", ...way, " ", ...firstIn(twin.tellings));
}

/** Old books let Black begin, and those games should not be overlooked. */
function otherFirstMover(node) {
  const other = trees.find((tree) => tree.usual && tree !== node.tree);
  if (node.parent || !node.tree.usual || !other) return null;
  const link = element("a", { href: addressOf(other.root) }, startName(other));
  return element("p", {}, link, ` has a tree of its own, of ${counted(other.games.length, "game")}.`);
}

function show({ node, lost }) {
  shown = node;
  const onward = [node, ...node.twins].flatMap((each) => each.children);
  const count = counted(gamesAt(node).size, "game");
  drawPosition();
  fill("#lost", lost);
  fill("#line", ...(node.parent ? lineOf(pathTo(node)) : [startName(node.tree)]));
  fill("#first", `${count}. `, ...firstIn(node.tellings));
  fill("#twins", ...node.twins.map(twinOf), otherFirstMover(node));
  fill("#moves tbody", ...onward.map(moveRow));
  fill("#outline div", outlineOf(node));
  fill("#tellings div", ...tellingsOf(node));
  byId("moves").hidden = !onward.length;
  byId("outline").hidden = !node.children.length;
  byId("starts").selectedIndex = trees.indexOf(node.tree);
  byId("start").disabled = byId("back").disabled = !node.parent;
  byId("forward").disabled = byId("fork").disabled = !node.children.length;
  // The link that was followed is gone, so the keyboard goes on from the line.
  if (document.activeElement === document.body) byId("place").focus({ preventScroll: true });
}

/** A step replaces the address, so that Back undoes a jump and not each move. */
function go(found, record = "replaceState") {
  if (!found.node) return fill("#lost", found.lost);
  history[record](null, "", addressOf(found.node));
  show(found);
}

const sibling = (by) => shown.parent?.children[shown.parent.children.indexOf(shown) + by];
const stepTo = (node) => node && go({ node });
const steps = {
  start: () => stepTo(shown.tree.root),
  back: () => stepTo(shown.parent),
  forward: () => stepTo(shown.children[0]),
  fork: () => stepTo(shown.children[0] && runFrom(shown.children[0]).at(-1)),
  flip: () => ((flipped = !flipped), drawPosition()),
};
const keys = {
  ArrowLeft: steps.back,
  ArrowRight: steps.forward,
  ArrowUp: () => stepTo(sibling(-1)),
  ArrowDown: () => stepTo(sibling(1)),
  f: steps.flip,
};

for (const [id, step] of Object.entries(steps)) byId(id).addEventListener("click", step);
document.addEventListener("keydown", (event) => {
  const held = event.altKey || event.ctrlKey || event.metaKey;
  if (held || !keys[event.key] || event.target.matches("input, select")) return;
  // With no other move to choose, the arrows scroll.
  if (/Up|Down/.test(event.key) && !sibling(1) && !sibling(-1)) return;
  event.preventDefault();
  keys[event.key]();
});
document.addEventListener("click", (event) => {
  const row = !event.target.closest("a") && event.target.closest("#moves tbody tr");
  if (row && getSelection().isCollapsed) row.querySelector("a").click();
});
byId("find").addEventListener("submit", (event) => {
  event.preventDefault();
  go(find(event.target.elements[0].value.trim(), shown.tree), "pushState");
});
byId("starts").addEventListener("change", ({ target }) => {
  go({ node: trees[target.selectedIndex].root }, "pushState");
});
addEventListener("hashchange", () => {
  show(atAddress(location.hash));
  if (byId("place").getBoundingClientRect().top < 0) scrollTo(0, 0);
});

fill(
  "#starts",
  ...trees.map((tree) => element("option", {}, `${startName(tree)} (${tree.games.length})`)),
);
document.documentElement.classList.add("scripted");
show(atAddress(location.hash));
