// Says who has a move, and how surely.

const MOST_LISTED = 6;

const span = (kind, ...children) => element("span", { class: kind }, ...children);
const badge = (status) => status && element("i", { class: `badge ${status}` }, status);
const separated = (items, mark) => items.flatMap((item, at) => (at ? [mark, item] : [item]));
const inDoubt = (telling) => telling.doubt || telling.afterDoubt || telling.game.doubtfulStart;

/** The tellings of each book, the oldest first. */
function byBook(tellings) {
  const groups = books.map((book) => [book, tellings.filter(({ game }) => game.book === book)]);
  return groups.filter(([, group]) => group.length);
}

function moveLink(node, numbered = true) {
  const number = `${Math.floor(node.ply / 2) + 1}${node.ply % 2 ? "..." : "."}`;
  const partly = !node.doubt && node.tellings.some((telling) => telling.doubt);
  return element(
    "a",
    { href: addressOf(node), class: `move ${node.doubt ?? "stated"}` },
    (numbered || node.ply % 2 === 0) && element("b", {}, `${number} `),
    node.doubt ? `[${node.san}]` : node.san,
    partly && element("abbr", { title: "In doubt in some of its games" }, "*"),
    node.joins && element("abbr", { title: "Transposes" }, " ⇄"),
  );
}

const lineOf = (run) => separated(run.map((node, at) => moveLink(node, !at)), " ");
const bookName = (book) => element("cite", { title: book.title }, book.name);

function gameName(game) {
  const name = game.players ? `${game.title} (${game.players})` : game.title;
  return game.href ? element("a", { href: game.href }, name) : span("game", name);
}

/** What keeps all these tellings from being plain evidence. */
function caveats(tellings) {
  const said = [
    tellings.every(inDoubt) &&
      (tellings.some(({ doubt }) => doubt) ? "in doubt" : "by way of a doubt"),
    tellings.every(({ inVariation }) => inVariation) && "in a variation",
    tellings.every(({ game }) => game.swapped) && "colours swapped",
  ].filter(Boolean);
  return said.length > 0 && span(tellings.every(inDoubt) ? "doubted" : "aside", ` (${said.join(", ")})`);
}

function whoPlayed(node) {
  const entries = byBook(node.tellings).map(([book, group]) => {
    const names = group.map(({ game }) => game.players ?? (group.length === 1 && game.title));
    const named = names.filter(Boolean);
    const more = named.length > 2 ? "; …" : "";
    const who = named.length > 0 && span("aside", ` ${named.slice(0, 2).join("; ")}${more}`);
    return span("who", bookName(book), caveats(group), who);
  });
  return separated(entries, " ");
}

/** The oldest book that has these tellings, and no more than is known. */
function firstIn(tellings) {
  const groups = byBook(tellings);
  const [[book, group], ...later] = groups;
  const undated = groups.filter(([each]) => !each.year).length;
  if (!later.length) return ["Only in ", bookName(book), caveats(group), "."];
  if (!book.year) return [`In ${groups.length} books, none of them dated.`];
  const level = later.filter(([each]) => each.year === book.year);
  const named = [groups[0], ...level].map(([b, g]) => span("", bookName(b), caveats(g)));
  const sure = groups.find(([each, told]) => each.year && !told.every(inDoubt))?.[0];
  return [
    "First in ",
    ...separated(named, " and "),
    ...(sure && sure.year !== book.year ? ["; beyond doubt, in ", bookName(sure)] : []),
    undated ? `. Also in ${counted(undated, "undated book")}.` : ".",
  ];
}

function tellingOf(telling) {
  const { game, page, line } = telling;
  const ends = telling.isLast && !telling.inVariation;
  const remarks = [
    game.opening,
    page && `p. ${page}`,
    line && `line ${line}`,
    ends && (game.cutShort ? "cut short here" : `ends here ${game.result ?? ""}`),
  ].filter(Boolean);
  return element(
    "li",
    {},
    gameName(game),
    span("aside", ...remarks.map((remark) => ` · ${remark}`)),
    telling.doubt ? badge(telling.doubt) : caveats([telling]),
    telling.text && element("q", {}, telling.text),
    telling.why && span("why", telling.why),
    telling.ruling && span("why", telling.ruling),
    telling.note && span("why", `Author's note: ${telling.note}`),
  );
}

/** Games that only take the move over from another, and the tail of a long list, are folded. */
function tellingsOf(node) {
  return byBook(node.tellings).flatMap(([book, group]) => {
    const own = group.filter((telling) => !telling.inherited);
    const shown = own.filter((telling, at) => at < MOST_LISTED || telling.doubt);
    const rest = group.filter((telling) => !shown.includes(telling));
    const list = (tellings) => element("ul", {}, ...tellings.map(tellingOf));
    const more = element("summary", {}, counted(rest.length, "more game"));
    return [
      element("h3", {}, bookName(book), book.author && span("aside", book.title)),
      shown.length > 0 && list(shown),
      rest.length > 0 && element("details", {}, more, list(rest)),
    ].filter(Boolean);
  });
}
