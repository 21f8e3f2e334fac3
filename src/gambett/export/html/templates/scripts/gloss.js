// The meaning of a glossary term, shown beside it.

function glossOf(term) {
  const entry = byId(term.dataset.term);
  return [element("b", {}, entry.textContent), ": ", entry.nextElementSibling.textContent];
}

function showGloss(term) {
  const gloss = byId("gloss");
  gloss.hidden = !term;
  if (!term) return;
  gloss.replaceChildren(...glossOf(term));
  gloss.style.left = "0";
  const { left, top, bottom } = term.getBoundingClientRect();
  const above = top - gloss.offsetHeight - 6;
  gloss.style.left = `${Math.max(4, Math.min(left, innerWidth - gloss.offsetWidth - 20))}px`;
  gloss.style.top = `${above > 0 ? above : bottom + 6}px`;
}

for (const type of ["mouseover", "focusin"]) {
  document.addEventListener(type, (event) => showGloss(event.target.closest(".term")));
}

addEventListener("scroll", () => {
  if (!document.activeElement.matches(".term")) showGloss(null);
});
