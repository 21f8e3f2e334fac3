// Draws a position. The moves are known to be legal, so playing one needs no rules.

const SQUARE = 45;
const MEN = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

const isWhite = (man) => man === man.toUpperCase();
const nameOf = (man) => `${isWhite(man) ? "white" : "black"}-${MEN[man.toLowerCase()]}`;

/** A map from each square that is taken, such as "e1", to its man's letter in FEN. */
function menOf(fen) {
  const men = new Map();
  fen.split(" ")[0].split("/").forEach((row, index) => {
    [...row.replace(/\d/g, (empty) => ".".repeat(empty))].forEach((man, file) => {
      if (man !== ".") men.set("abcdefgh"[file] + (8 - index), man);
    });
  });
  return men;
}

function play(men, uci) {
  const [from, to, promotion] = [uci.slice(0, 2), uci.slice(2, 4), uci[4]];
  const man = men.get(from);
  const kind = man.toLowerCase();
  const inPassing = kind === "p" && from[0] !== to[0] && !men.has(to);
  if (inPassing) men.delete(to[0] + from[1]);
  if (kind === "k" && from[0] === "e" && "cg".includes(to[0])) {
    const [corner, beside] = to[0] === "g" ? "hf" : "ad";
    men.set(beside + to[1], men.get(corner + to[1]));
    men.delete(corner + to[1]);
  }
  men.delete(from);
  men.set(to, promotion ? (isWhite(man) ? promotion.toUpperCase() : promotion) : man);
}

/**
 * The shapes of a board. `played` is drawn as a full arrow, each of `others` as an outline, and
 * `barred` as a move that cannot be made. Each square of `marks` is framed.
 */
function drawBoard(men, { played, check, others = [], barred, marks = [], flipped = false }) {
  const corner = (square) => {
    const [file, row] = [square.charCodeAt(0) - 97, 8 - square[1]];
    return { x: (flipped ? 7 - file : file) * SQUARE, y: (flipped ? 7 - row : row) * SQUARE };
  };
  const tile = (square, kind) =>
    svg("rect", { ...corner(square), width: SQUARE, height: SQUARE, class: kind });
  const arrow = (uci, kind) => {
    const [from, to] = [corner(uci.slice(0, 2)), corner(uci.slice(2, 4))];
    const tip = Math.hypot(to.x - from.x, to.y - from.y) - 12;
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return svg("path", {
      class: kind,
      d: `M0 -3.5H${tip - 14}V-10L${tip} 0L${tip - 14} 10V3.5H0Z`,
      transform: `translate(${from.x + SQUARE / 2} ${from.y + SQUARE / 2}) rotate(${angle})`,
    });
  };

  const shapes = [svg("rect", { width: 8 * SQUARE, height: 8 * SQUARE, class: "light" })];
  const coordinates = [];
  for (const [index, file] of [..."abcdefgh"].entries()) {
    for (let rank = 1 + (index % 2); rank <= 8; rank += 2) shapes.push(tile(file + rank, "dark"));
    const [x, y] = [corner(`${file}1`).x, corner(`a${index + 1}`).y];
    coordinates.push(
      svg("text", { x: x + SQUARE - 6.5, y: 8 * SQUARE - 2, class: "coordinate" }, file),
      svg("text", { x: 1.5, y: y + 8.5, class: "coordinate" }, index + 1),
    );
  }
  if (played) shapes.push(tile(played.slice(0, 2), "touched"), tile(played.slice(2, 4), "touched"));
  shapes.push(...coordinates);
  const checkedKing = check && (isWhite(men.get(played.slice(2, 4))) ? "k" : "K");
  for (const [square, man] of men) {
    const { x, y } = corner(square);
    if (man === checkedKing) {
      shapes.push(svg("circle", { cx: x + SQUARE / 2, cy: y + SQUARE / 2, r: 20.5, class: "check" }));
    }
    shapes.push(svg("use", { href: `#${nameOf(man)}`, x, y, "data-square": square }));
  }
  shapes.push(...marks.map((square) => tile(square, "named")));
  if (barred) shapes.push(arrow(barred, "arrow barred"));
  shapes.push(...others.map((uci) => arrow(uci, "arrow candidate")));
  if (played) shapes.push(arrow(played, "arrow"));
  return shapes;
}

/** The position for a screen reader. */
function describeBoard(men) {
  return [...men].map(([square, man]) => `${nameOf(man).replace("-", " ")} ${square}`).join(", ");
}
