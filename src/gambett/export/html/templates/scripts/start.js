// Wakes the page, and draws its diagrams for printing.

const MOST_DIAGRAMS = 500;

function offerDownload() {
  const pgn = new Blob(data.games.map((game) => game.pgn), { type: "application/x-chess-pgn" });
  byId("download")?.setAttribute("href", URL.createObjectURL(pgn));
}

addEventListener("beforeprint", () => {
  if (document.querySelector(".diagram") || data.games.length > MOST_DIAGRAMS) return;
  for (const game of data.games) {
    const { shapes } = boardOf({ move: endOf(game) });
    byId(game.id).prepend(svg("svg", { class: "diagram", viewBox: "0 0 360 360" }, ...shapes));
  }
});

let scrolling = 0;
addEventListener("scroll", () => {
  clearTimeout(scrolling);
  scrolling = setTimeout(followReader, 80);
});
for (const type of ["load", "hashchange"]) addEventListener(type, followAddress);

document.documentElement.classList.add("scripted");
readData(JSON.parse(byId("data").textContent));
offerDownload();
setChoice(data.games[0] ?? null);
