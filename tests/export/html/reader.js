// What a reader can do and see, for the tests' scripts.

const seen = { errors: [] };
const see = (name, value) => { seen[name] = value; };
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const pause = () => new Promise((resume) => setTimeout(resume, 200));
const click = (selector, words = "") => all(selector).find((node) => node.textContent.includes(words)).click();
const press = (...keys) => keys.forEach((key) =>
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })));

const state = () => ({
  link: location.hash,
  words: all("a.words.current").map((node) => node.textContent).join(""),
  listed: one("#move-list .current")?.getAttribute("href"),
  men: Object.fromEntries(all("#board use").map((man) => [man.dataset.square, man.getAttribute("href")])),
  arrows: all("#board .arrow").length,
  detail: one("#detail").textContent,
  entry: one("#detail pre")?.textContent,
});

addEventListener("error", (event) => seen.errors.push(event.message));

function read(script) {
  addEventListener("load", () => pause().then(script).catch((error) => seen.errors.push(String(error))).then(() => {
    const report = Object.assign(document.createElement("pre"), { id: "seen", textContent: JSON.stringify(seen) });
    document.body.append(report);
  }));
}
