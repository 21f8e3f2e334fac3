// What the desk says of the chosen move or note. Its trials come first, for the Tab key.

const TRIAL_KINDS = { candidate: "Candidates:", printed: "As printed:", rival: "Rivals:", uncorrected: "Uncorrected:" };

const paragraph = (words, attributes = {}) => words && element("p", attributes, words);
const aside = (words) => paragraph(words, { class: "aside" });
const quotation = (words) => element("p", { class: "quotation" }, element("q", {}, words));

function head(kind, title, status, place) {
  return element(
    "p", { class: `head ${kind}` },
    element("b", {}, title),
    status && element("span", { class: "status" }, status),
    place && element("span", { class: "aside place" }, place),
  );
}

function choices(title, items) {
  if (!items.length) return null;
  return element("p", { class: "choices" }, element("span", { class: "aside" }, title), ...items);
}

/** The first of a move's trials is the move as read. A note has none such. */
function trialsOf({ trials = [], uci }, tried) {
  const asRead = uci && trials[0];
  const shown = tried ?? asRead;
  const button = (trial) => element(
    "button",
    { type: "button", "data-action": "try", "data-trial": trials.indexOf(trial), "aria-pressed": trial === shown },
    trial.name,
  );
  const groups = Object.entries(TRIAL_KINDS).map(([kind, title]) => {
    const buttons = trials.filter((trial) => trial.kind === kind).map(button);
    return choices(asRead && buttons.length === 1 && kind === "candidate" ? "As read:" : title, buttons);
  });
  return trials.length > 0 && element("div", { class: "trials" }, ...groups);
}

function trialHead(tried, shownAsRead) {
  const title = `${tried.kind === "printed" ? "As printed:" : "Trying"} ${tried.name}`;
  return head("tried", title, shownAsRead && `in place of ${shownAsRead}`);
}

/** While something else is tried, the entry is for that, or there is none. */
function entryOf(entry, tried) {
  const ruling = /^( +(?:move|insert): )\S+/m;
  if (!entry || (tried && !(tried.uci && ruling.test(entry)))) return null;
  return element(
    "details", { class: "entry", open: "" },
    element("summary", {}, "Corrections entry"),
    element("button", { type: "button", "data-action": "copy" }, "Copy"),
    element("pre", {}, tried ? entry.replace(ruling, `$1${tried.inSource}`) : entry),
  );
}

function sequelsOf({ sequels = [] }) {
  return choices("Goes on in:", sequels.map((link) => linkTo(link, link.title)));
}

function startOf(game) {
  const hint = game.children.length ? "Press → or click a move's words." : "No moves follow.";
  return [aside(`The starting position. ${hint}`), sequelsOf(game)];
}

function moveOf(move, tried) {
  const others = move.parent.children.filter((other) => other !== move);
  const terms = move.words.flatMap((words) => [...words.querySelectorAll(".term")]);
  const status = [move.status, move.by && ` by ${move.by}`, move.inherited && ", inherited"].filter(Boolean).join("");
  const quoted = move.text && !move.why?.includes(move.text);
  return [
    tried ? trialHead(tried, move.label) : head(move.status, move.label, status, move.place),
    trialsOf(move, tried),
    paragraph(tried?.says),
    quoted && (move.inherited ? paragraph(element("q", {}, move.text)) : quotation(move.text)),
    paragraph(move.why),
    paragraph(move.ruling),
    choices("Instead (↓):", others.map((other) => linkTo(other, other.label))),
    sequelsOf(move),
    entryOf(move.entry, tried),
    aside(move.comment && `Author's note: ${move.comment}`),
    ...terms.map((term) => element("p", { class: "aside" }, ...glossOf(term))),
  ];
}

function noteOf(note, tried) {
  const box = byId(note.id);
  const position = note.move?.parent ? `after ${note.move.label}` : "at the start";
  const shown = note.move ? `The board is ${position}.` : "No game was read here, so there is no board.";
  return [
    tried ? trialHead(tried) : head(note.severity, note.severity, note.code, note.place),
    trialsOf(note, tried),
    paragraph(tried?.says),
    note.text && quotation(note.text),
    paragraph(box.querySelector(".message").textContent, { class: "message" }),
    !tried && aside(shown),
    entryOf(box.querySelector("pre")?.textContent, tried),
  ];
}

function detailOf({ move, note, tried }) {
  if (note) return noteOf(note, tried);
  if (!move) return [aside("No game was read.")];
  return move.parent ? moveOf(move, tried) : startOf(move);
}
