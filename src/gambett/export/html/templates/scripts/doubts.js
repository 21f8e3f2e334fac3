// Goes from doubt to doubt, beginning where the reader is.

function showDoubtCount() {
  const { doubts } = data;
  const index = doubts.indexOf(chosen.id);
  byId("doubt-count").textContent = index < 0 ? doubts.length : `${index + 1}/${doubts.length}`;
}

/** How many doubts come before the place chosen or, if that is out of sight, before the screen. */
function doubtsPassed(here) {
  const { ceiling } = clearing();
  const passed = here
    ? (place) => here.compareDocumentPosition(place) & Node.DOCUMENT_POSITION_PRECEDING
    : (place) => place.getBoundingClientRect().bottom <= ceiling;
  return data.doubts.findLastIndex((id) => passed(placeOf(id))) + 1;
}

function stepDoubt(step) {
  const { doubts } = data;
  const here = address && inView(placeOf(address)) ? placeOf(address) : null;
  const at = here ? doubts.indexOf(address) : -1;
  const index = at < 0 ? doubtsPassed(here) + Math.min(step, 0) : at + step;
  const isLast = index < 0 || index >= doubts.length;
  const goesOn = !isLast || document.dispatchEvent(new CustomEvent("lastdoubt", { cancelable: true, detail: { step } }));
  if (!goesOn || !doubts.length) return;
  choose(doubts.at(index % doubts.length));
  focusDetail();
}
