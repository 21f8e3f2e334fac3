// All that another script may use, besides `element` and `svg`, which make nodes.
//
// The document hears a "chosen" event, whose `detail` is `edition.chosen`, whenever that changes.
// It hears "lastdoubt", with the `step` in its `detail`, before the doubts start again: it may cancel that.
// The page leaves alone the keys typed in a field or a dialog, and those whose default is prevented.

const edition = {
  /** What `Edition.data` gave, and the extension's own under `extension`. */
  get data() { return data; },
  /**
   * `id` is that of the `note` (an error or a warning) if one is chosen, or else of the `move`.
   * `move` is what the board shows: a move, a game at its start, or null.
   * `tried` is a trial that is shown instead. If it is a legal move, it has `uci`, `name` and `inSource`.
   */
  get chosen() { return chosen; },
  /** An empty element in the desk, below what it says of the choice. */
  slot: byId("desk-slot"),
  /** Goes to a game, a move or a note. False if there is none of that id. */
  choose: (id) => choose(id),
  /** Goes to the next doubt, or with -1 the previous one. */
  stepDoubt: (step = 1) => stepDoubt(step),
  /**
   * Puts any position on the board, until the next choice or `draw(null)`. `played` is the move, in UCI,
   * that led to it, `marked` are squares to outline, and `label` says what it is.
   */
  draw: (sketch) => showSketch(sketch),
  /** The square, such as "e4", under a pointer's event on `#board`. */
  squareAt({ clientX, clientY }) {
    const { left, top, width } = byId("board").getBoundingClientRect();
    const [file, row] = [clientX - left, clientY - top]
      .map((distance) => Math.min(7, Math.max(0, Math.floor((8 * distance) / width))))
      .map((line) => (flipped ? 7 - line : line));
    return "abcdefgh"[file] + (8 - row);
  },
  /** Takes new data, once the caller has put the text that goes with it in the page. */
  refresh(fresh) {
    const { id, move } = chosen;
    readData({ extension: data.extension, ...fresh });
    offerDownload();
    if (!choose(id ?? "", { scroll: false })) setChoice(moves.get(move?.game.id) ?? data.games[0] ?? null);
  },
};
