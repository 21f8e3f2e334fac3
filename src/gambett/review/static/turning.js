// Sends decisions, and puts each new page in the place of the old: after a decision, for another
// part of the book, or when the file is changed elsewhere.

const WATCH_EVERY = 1500;
let busy = false;

const startOfChoice = () => sheet().starts[edition.chosen.id] ?? sheet().parts[sheet().part].start;
const counted = (number) => `${number} doubt${number === 1 ? "" : "s"}`;

function showParts() {
  const { parts, part } = sheet();
  const link = (to, words) => element("a", { href: addressOf("/", { at: to.start }) }, words);
  const total = parts.reduce((sum, { doubts }) => sum + doubts, 0);
  left.textContent = `${total || "None"} left`;
  left.title = `${counted(total)} in the whole book`;
  if (parts.length > 1) document.querySelector(".title-page .summary").prepend(`Part ${part + 1} of ${parts.length}: `);
  const article = document.querySelector("article");
  const turn = (to, words) => (to ? [element("p", { class: "summary" }, link(to, `${words}: ${to.title}`))] : []);
  article.before(...turn(parts[part - 1], "Before"));
  article.after(...turn(parts[part + 1], "Next"));
  const listed = (to) => element("li", { class: "part" }, link(to, to.title), to.doubts && element("small", {}, counted(to.doubts)));
  const contents = document.querySelector("#contents ol");
  contents.prepend(...parts.slice(0, part).map(listed));
  contents.querySelector("[href='#key']").parentElement.before(...parts.slice(part + 1).map(listed));
  for (const button of document.querySelectorAll(".doubts button")) button.disabled = !total;
}

function showState({ fault, checking }) {
  if (fault) say(`nothing can be saved until the file is mended: ${fault}`, { fault: true });
  edition.slot.classList.toggle("checking", checking);
}

function showSheet(choose = sheet().choose) {
  const { undo, notice, parts, part, state } = sheet();
  history.replaceState(null, "", addressOf("/", { at: parts[part].start }) + location.hash);
  showParts();
  showKeys();
  reasons.replaceChildren(...sheet().reasons.map((words) => option(words)));
  undoButton.hidden = !undo;
  undoButton.title = undo ? `Undo (u): ${undo.says}` : "";
  if (notice) say(notice);
  showState(state);
  if (choose) edition.choose(choose);
}

async function turnTo(response) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of ["main", "#contents nav"]) document.querySelector(part).replaceWith(page.querySelector(part));
  edition.refresh(JSON.parse(page.getElementById("data").textContent));
  showSheet();
}

const sameAgain = () => ask("/", { at: startOfChoice(), choose: "" });

/** One at a time. True if the page was turned as asked. */
async function attempt(request, waiting) {
  if (busy) return false;
  busy = true;
  say(waiting);
  edition.slot.classList.add("busy");
  try {
    const response = await request();
    say("");
    await turnTo(response);
    leaveForm();
    return true;
  } catch (error) {
    if (error.status === OUT_OF_DATE) await sameAgain().then(turnTo, () => {});
    say(error.message, { fault: true });
    return false;
  } finally {
    busy = false;
    edition.slot.classList.remove("busy");
  }
}

function leaveForm() {
  document.getElementById("detail").focus({ preventScroll: true });
}

async function save() {
  await offered;
  if (!tool) return;
  const filled = { ...choice(), ...Object.fromEntries(new FormData(form)), tool: tool.name };
  if (await attempt(() => ask("/decide", {}, filled), "saving")) reason.value = "";
}

function undo() {
  if (sheet().undo) attempt(() => ask("/undo", {}, { number: sheet().undo.number }), "undoing");
}

/** A decision that is begun is left alone: the server will say if it no longer holds. */
async function watch() {
  const state = await askForData("/state").catch(() => null);
  if (state && !busy) {
    const was = sheet().state;
    if (was.fault && !state.fault) say("");
    was.fault = state.fault;
    showState(state);
    if (state.proof !== was.proof && !begun && !form.contains(document.activeElement)) await refresh();
  }
  setTimeout(watch, WATCH_EVERY);
}

/** The reader keeps his place. */
async function refresh() {
  const [before, id, top] = [sheet(), edition.chosen.id, scrollY];
  const response = await sameAgain().catch(() => null);
  if (!response || busy || begun || sheet() !== before || edition.chosen.id !== id) return;
  await turnTo(response);
  if (sheet().part === before.part) scrollTo(0, top);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  save();
});
undoButton.addEventListener("click", undo);

document.addEventListener("lastdoubt", (event) => {
  const { parts, part } = sheet();
  const { step } = event.detail;
  if (!parts.some(({ doubts }, index) => doubts && index !== part)) return;
  event.preventDefault();
  attempt(() => ask("/", { at: step > 0 ? parts[part].end : parts[part].start - 1, step }), "turning");
});

// The edition follows its address once it has loaded, and that names any choice made since.
addEventListener("load", () => {
  showSheet(location.hash ? null : sheet().choose);
  setTimeout(watch, WATCH_EVERY);
});
