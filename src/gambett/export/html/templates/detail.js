// What the desk says of the chosen move. A book's words only ever go into text nodes.

function element(name, attributes, ...children) {
  const node = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children.filter(Boolean));
  return node;
}

function glossOf(id) {
  const term = document.getElementById(id);
  return [element("b", {}, term.textContent), ": ", term.nextElementSibling.textContent];
}

function choices(title, buttons) {
  return element("p", { class: "choices" }, element("span", { class: "aside" }, title), ...buttons);
}

function candidatesOf(move, tried) {
  if (!(move.candidates?.length > 1)) return null;
  return choices("Candidates:", move.candidates.map((candidate, index) => element(
    "button",
    { type: "button", "data-candidate": index, "aria-pressed": candidate.uci === (tried ?? move).uci },
    candidate.san,
  )));
}

function alternativesOf(move) {
  const others = move.parent.children.filter((other) => other !== move);
  if (!others.length) return null;
  return choices("Instead (↓):", others.map((other) =>
    element("a", { href: `#${other.id}` }, other.label)));
}

function entryOf(move, tried) {
  if (!move.entry) return null;
  const entry = tried ? move.entry.replace(/^( +(?:move|insert): )\S+/m, `$1${tried.inSource}`) : move.entry;
  return element(
    "details", { class: "entry", open: "" },
    element("summary", {}, "Corrections entry"),
    element("button", { type: "button", "data-action": "copy" }, "Copy"),
    element("pre", {}, entry),
  );
}

/** `tried` is a candidate that the reader is trying in the move's place. */
function detailOf(move, tried, terms) {
  if (!move.parent) {
    const hint = move.children.length ? "Press → or click a move's words." : "No move was read.";
    return [element("p", { class: "aside" }, `The starting position. ${hint}`)];
  }
  return [
    element(
      "p", { class: `head ${move.status}` },
      element("b", {}, move.label),
      element("span", { class: "status" }, move.status + (move.inherited ? ", inherited" : "")),
      element("a", { href: `#${move.id}`, title: "The link to this move" }, move.place),
    ),
    move.text && !move.why?.includes(move.text)
      && element("p", move.inherited ? {} : { class: "quotation" }, element("q", {}, move.text)),
    move.why && element("p", {}, move.why),
    move.ruling && element("p", {}, move.ruling),
    alternativesOf(move),
    candidatesOf(move, tried),
    entryOf(move, tried),
    move.comment && element("p", { class: "aside" }, `Author's note: ${move.comment}`),
    ...terms.map((id) => element("p", { class: "aside" }, ...glossOf(id))),
  ].filter(Boolean);
}
