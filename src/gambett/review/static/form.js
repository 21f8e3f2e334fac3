// The form in the desk: a tool, a reason, and what came of the last decision.

const print = element("img", { id: "print", hidden: "" });
const tabs = element("div", { id: "tools", role: "group", "aria-label": "How to settle it" });
const fields = element("div", { id: "fields" });
const reason = textField("reason", "", { id: "reason", list: "reasons", autocapitalize: "sentences", spellcheck: "true" });
const reasons = element("datalist", { id: "reasons" });
const form = element(
  "form", { id: "decision", "aria-label": "Decision", hidden: "" },
  tabs, fields,
  element("div", { class: "row" }, labelled("Reason", reason), element("button", { id: "save" }, "Save")),
  reasons,
);
const outcome = element("p", { id: "outcome", role: "status" });
const left = element("span", { id: "left" });
const undoButton = element("button", { id: "undo", type: "button", "aria-keyshortcuts": "u", hidden: "" }, "Undo");

let offer = { tools: {}, prints: [] };
/** Settles when `offer` is that for the choice. */
let offered = Promise.resolve();
let offeredFor = null;
let reasonIsFor = null;
let tool = null;
/** Whether the editor has begun a decision, which a new page would throw away. */
let begun = false;

function say(words, { fault = false } = {}) {
  outcome.textContent = words && words[0].toUpperCase() + words.slice(1).replace(/[^.]$/, "$&.");
  outcome.classList.toggle("fault", fault);
}

/** A diagram would hide the text, so it is shown only while it is what is being settled. */
function showPrint() {
  const kinds = [begun && tool?.name === "position" && "position", "words", edition.chosen.note && "position"];
  const of = kinds.find((kind) => offer.prints.includes(kind));
  print.hidden = !of;
  if (!of) return;
  print.src = addressOf("/print", { ...choice(), of });
  print.alt = of === "words" ? "The words as they are printed" : "The position as it is printed";
  print.className = of;
}

/** False if it cannot be used here. Until it is `taken` up, a tool leaves the board alone. */
function useTool(name, { taken = false } = {}) {
  if (!offer.tools[name]) return false;
  tool = { name, ...TOOLS[name].make(offer.tools[name]) };
  fields.replaceChildren(...tool.fields);
  for (const tab of tabs.children) tab.setAttribute("aria-pressed", tab.value === name);
  reason.placeholder = name === "accept" ? "Accepted as suggested." : "";
  begun ||= taken;
  showPrint();
  if (taken) {
    if (tool.show) tool.show();
    else edition.draw(null);
  }
  return true;
}

function focusTool() {
  const field = fields.querySelector("input:not([type=hidden]), select") ?? reason;
  field.focus();
  if (field.name === "move") field.select();
}

function showOffer() {
  const names = Object.keys(TOOLS).filter((name) => offer.tools[name]);
  tabs.replaceChildren(...names.map((name) => {
    const { title, key } = TOOLS[name];
    return element("button", { type: "button", value: name, "aria-keyshortcuts": key, title: `${title} (${key})` }, title);
  }));
  form.hidden = !names.length;
  tool = null;
  begun = Boolean(edition.chosen.tried);
  if (!((edition.chosen.tried?.uci && useTool("move")) || useTool(names[0]))) showPrint();
}

async function fetchOffer(wanted) {
  const nothing = { tools: {}, prints: [] };
  const fresh = edition.chosen.id ? await askForData("/offer", choice()).catch(() => nothing) : nothing;
  if (wanted !== offeredFor) return;
  offer = fresh;
  form.removeAttribute("aria-busy");
  showOffer();
}

document.addEventListener("chosen", () => {
  const wanted = JSON.stringify(choice());
  if (wanted === offeredFor) return void offered.then(showOffer);
  offeredFor = wanted;
  if (edition.chosen.id !== reasonIsFor) reason.value = "";
  reasonIsFor = edition.chosen.id;
  form.setAttribute("aria-busy", "true");
  offered = fetchOffer(wanted);
});

tabs.addEventListener("click", ({ target }) => {
  if (useTool(target.value, { taken: true })) focusTool();
});
form.addEventListener("input", () => { begun = true; });
for (const type of ["error", "click"]) print.addEventListener(type, () => { print.hidden = true; });

document.getElementById("board").addEventListener("click", async (event) => {
  const square = edition.squareAt(event);
  await offered;
  if (!tool?.square) ["move", "position"].some((name) => useTool(name, { taken: true }));
  begun ||= Boolean(tool?.square);
  if (tool?.square?.(square)) reason.focus();
});

// Below the text that scrolls, so that it is always in reach.
edition.slot.closest("aside").append(edition.slot);
edition.slot.append(print, form, element("div", { class: "row" }, outcome, left, undoButton));
