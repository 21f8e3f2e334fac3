// What part of the text is on the screen.

/** The top and bottom of what is clear of the bar and of a desk below. */
function clearing() {
  const below = getComputedStyle(desk).position === "fixed" ? desk.offsetHeight : 0;
  return { ceiling: document.querySelector(".bar").offsetHeight, floor: innerHeight - below };
}

function inView(node, wholly) {
  const { top, bottom } = node.getBoundingClientRect();
  const { ceiling, floor } = clearing();
  return wholly ? top >= ceiling && bottom <= floor : bottom > ceiling && top < floor;
}

const gameInView = (game) => game.blocks.some((block) => inView(block));

/** Where a move, a game or a note stands in the text. */
function placeOf(id) {
  const { words, game } = moves.get(id) ?? notes.get(id) ?? {};
  return words?.[0] ?? game?.blocks[0] ?? byId(id);
}

function reveal(id) {
  const place = placeOf(id);
  const move = moves.get(id);
  if (notes.has(id) || move?.words.length) {
    const tall = place.offsetHeight > (clearing().floor - clearing().ceiling) / 2;
    if (!inView(place, true)) place.scrollIntoView({ block: tall ? "start" : "center" });
  } else if (!move) {
    place.scrollIntoView();
  } else if (!gameInView(move.game)) {
    const above = place.previousElementSibling;
    (above?.matches("h2") ? above : place).scrollIntoView();
  }
}
