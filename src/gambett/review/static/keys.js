// The desk's own keys.

const KEYS = [
  [["1", "9"], "Try that candidate."],
  [["Enter"], "Go on to the reason. There, save."],
  ...Object.values(TOOLS).map(({ key, help }) => [[key], help]),
  [["u"], "Undo the last decision."],
];

function showKeys() {
  document.querySelector("dl.keys").append(...KEYS.flatMap(([keys, help]) => [
    element("dt", {}, ...keys.flatMap((key, at) => [at && " to ", element("kbd", {}, key)])),
    element("dd", {}, help),
  ]));
}

/** Enter leads from a tool's fields to the reason, unless one is written already. */
function inForm(event) {
  const inTool = fields.contains(event.target);
  if (event.key === "Escape") {
    edition.draw(null);
    showOffer();
    leaveForm();
  } else if (event.key === "Enter" && inTool) {
    if (reason.value) save();
    else reason.focus();
  } else {
    return false;
  }
  return true;
}

function onPage({ key, target, repeat }) {
  const name = Object.keys(TOOLS).find((it) => TOOLS[it].key === key);
  const isTried = target.matches("[data-trial][aria-pressed=true]");
  if (name) offered.then(() => useTool(name, { taken: true }) && focusTool());
  else if (/^[1-9]$/.test(key)) document.querySelectorAll("#detail [data-trial]")[key - 1]?.click();
  else if (key === "u") repeat || undo();
  else if (key === "Enter" && (isTried || !target.closest("a, button, summary"))) offered.then(() => reason.focus());
  else return false;
  return true;
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  // A key that is held down must not settle one doubt after another.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const typing = event.target.matches("input, select");
  const inside = typing || (event.key === "Escape" && form.contains(event.target));
  if (inside ? inForm(event) : !busy && onPage(event)) event.preventDefault();
}, { capture: true });
