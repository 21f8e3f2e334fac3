// The lines below a position as an outline: a row for each stretch in which the games agree.

const ROWS_AT_FIRST = 30;
const MOVES_IN_A_ROW = 12;

/** The forks that are open at first: the most played, as far as there is room. */
function widestForks(node) {
  const open = new Set();
  const waiting = [...node.children];
  let rows = waiting.length;
  while (waiting.length && rows < ROWS_AT_FIRST) {
    const first = waiting.sort((a, b) => a.tellings.length - b.tellings.length).pop();
    const { children } = runFrom(first).at(-1);
    open.add(first);
    waiting.push(...children);
    rows += children.length;
  }
  return open;
}

/** What the games of a row are called: their one game, or their number and their one opening. */
function labelOf(node) {
  const played = [...gamesAt(node)];
  const [{ opening, book, result }] = played;
  const named = played.every((game) => game.opening === opening) && opening;
  const parts =
    played.length > 1
      ? [counted(played.length, "game"), named]
      : [books.length > 1 && bookName(book), gameName(played[0]), !node.tellings[0].inVariation && result];
  return span("aside label-of-row", ...separated(parts.filter(Boolean), " · "));
}

function rowOf(first, open) {
  const run = runFrom(first);
  const last = run.at(-1);
  const skipped = run.slice(MOVES_IN_A_ROW - 1, -1);
  const doubts = skipped.filter((node) => node.doubt).length;
  const gap = span(doubts ? "doubted" : "aside", doubts ? ` … (${doubts} in doubt) ` : " … ");
  const line = skipped.length
    ? [...lineOf(run.slice(0, MOVES_IN_A_ROW - 1)), gap, moveLink(last)]
    : lineOf(run);
  const row = element("li", {}, element("p", {}, ...line, " ", labelOf(first)));
  if (!last.children.length) return row;

  const toggle = element("button", { type: "button", "aria-label": `Lines after ${last.san}` });
  const unfold = (wanted) => {
    toggle.setAttribute("aria-expanded", wanted);
    if (wanted) row.append(outlineOf(last, open));
    else row.querySelector("ul")?.remove();
  };
  toggle.addEventListener("click", () => unfold(!row.querySelector("ul")));
  row.prepend(toggle);
  unfold(open.has(first));
  return row;
}

function outlineOf(node, open = widestForks(node)) {
  return element("ul", {}, ...node.children.map((child) => rowOf(child, open)));
}
