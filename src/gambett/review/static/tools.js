// The ways to settle a doubt. Given what the server offers, each makes its `fields`, and may `show`
// something on the board and hear of a `square` that is pressed there.

const MEN = { K: "king", Q: "queen", R: "rook", B: "bishop", N: "knight", P: "pawn" };
const FILES = [..."abcdefgh"];
const SQUARES = [8, 7, 6, 5, 4, 3, 2, 1].flatMap((rank) => FILES.map((file) => file + rank));

const labelled = (words, field) => element("label", {}, element("span", {}, words), field);
const option = (value, words) => element("option", { value }, words);
const textField = (name, value, attributes = {}) =>
  element("input", { name, value, autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });

function acceptTool({ says }) {
  return { fields: [element("p", {}, `As suggested: ${says}.`)] };
}

function skipTool() {
  return { fields: [element("p", {}, "Leave out the passage that holds these words.")] };
}

function scoreTool() {
  return { fields: [labelled("Moves", textField("moves", "", { placeholder: "1. e4 e5 2. Nf3" }))] };
}

function wordsTool({ text }) {
  return { fields: [labelled("Read", textField("words", text, { placeholder: "Nothing: strike them out" }))] };
}

function moveTool({ fen, number, legal, san }) {
  const field = textField("move", legal.find(({ uci }) => uci === edition.chosen.tried?.uci)?.san ?? san, { list: "legal" });
  const plain = (written) => written.trim().replaceAll("0", "O").replace(/[-x=+#!?]/g, "");
  let from = null;

  function show() {
    const move = legal.find((it) => plain(it.san) === plain(field.value) || it.uci === field.value);
    const targets = legal.filter(({ uci }) => uci.startsWith(from)).map(({ uci }) => uci.slice(2, 4));
    if (move && !from) edition.draw({ fen: move.fen, played: move.uci, label: `${number} ${move.san}` });
    else edition.draw({ fen, marked: from ? [from, ...targets] : [], label: `the position before move ${number}` });
  }

  /** A pawn becomes a Queen, unless the field is changed. */
  function square(name) {
    const move = legal.find(({ uci }) => uci === from + name || uci === `${from}${name}q`);
    from = !move && name !== from && legal.some(({ uci }) => uci.startsWith(name)) ? name : null;
    field.value = move?.san ?? "";
    show();
    return Boolean(move);
  }

  field.addEventListener("input", () => {
    from = null;
    show();
  });
  const list = element("datalist", { id: "legal" }, ...legal.map((move) => option(move.san)));
  return { fields: [labelled(`Play ${number}`, field), list], show, square };
}

function placeTool({ games }) {
  const game = element("select", { name: "game" }, ...games.map(({ index, title }) => option(index, title)));
  const after = element("select", { name: "after" });
  let places = [];

  function show() {
    const place = places[after.selectedIndex];
    if (place && after.isConnected) edition.draw({ fen: place.fen, played: place.uci, label: place.uci ? `after ${place.label}` : place.label });
  }

  async function list() {
    const wanted = game.value;
    after.replaceChildren();
    const found = await askForData("/places", { ...choice(), game: wanted }).catch(() => []);
    if (wanted !== game.value) return;
    places = found;
    after.replaceChildren(...places.map((place) => option(place.after, place.label)));
    after.selectedIndex = Math.max(places.findIndex((place) => place.present), 0);
    show();
  }

  game.selectedIndex = Math.max(games.findIndex((it) => it.present), 0);
  game.addEventListener("change", list);
  after.addEventListener("change", show);
  list();
  return { fields: [labelled("From", after), labelled("of", game)], show };
}

/** A printed position keeps its side to move, and any other is given whole. */
function positionTool({ fen, doubts, printed }) {
  const field = textField("fen", fen, printed ? { type: "hidden" } : {});
  const others = SQUARES.filter((name) => !doubts.includes(name)).sort();
  const square = element("select", {}, ...doubts.map((name) => option(name, `${name}?`)), ...others.map((name) => option(name, name)));
  const man = element("select", {}, option(".", "empty"), ...Object.entries(MEN).flatMap(([letter, name]) =>
    [option(letter, `${name}, white`), option(letter.toLowerCase(), `${name}, black`)]));
  const men = () => [...field.value.trim().split(" ")[0].replace(/\d/g, (empty) => ".".repeat(empty)).replaceAll("/", "")];

  function show() {
    if (!/^[.KQRBNP]{64}$/i.test(men().join(""))) return;
    man.value = men()[SQUARES.indexOf(square.value)];
    edition.draw({ fen: field.value.trim(), marked: [square.value], label: `the position, at ${square.value}` });
  }

  man.addEventListener("change", () => {
    const rows = men().with(SQUARES.indexOf(square.value), man.value).join("").match(/.{8}/g);
    field.value = field.value.trim().replace(/^\S*/, rows.join("/").replace(/\.+/g, (empty) => empty.length));
    show();
  });
  square.addEventListener("change", show);
  field.addEventListener("input", show);
  return {
    fields: [labelled("Square", square), labelled("Man", man), printed ? field : labelled("FEN", field)],
    show,
    square(name) {
      square.value = name;
      show();
      man.focus();
    },
  };
}

const TOOLS = {
  accept: { title: "Accept", key: "a", make: acceptTool, help: "Accept what is suggested." },
  move: { title: "Move", key: "m", make: moveTool, help: "Play another move: type it, or press two squares." },
  score: { title: "Score", key: "s", make: scoreTool, help: "Write out a game that was not read." },
  words: { title: "Words", key: "w", make: wordsTool, help: "Mend the words." },
  place: { title: "Line", key: "l", make: placeTool, help: "Move the line that begins here to another place." },
  position: { title: "Diagram", key: "d", make: positionTool, help: "Set the squares of the diagram, or the starting position." },
  skip: { title: "Omit", key: "o", make: skipTool, help: "Leave out a passage that is no game." },
};
