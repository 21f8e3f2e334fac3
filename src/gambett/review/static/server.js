// Talks to `gambett review`. Every request carries the key from the page's address.

const KEY = new URLSearchParams(location.search).get("key");
const OUT_OF_DATE = 409;

const addressOf = (path, query = {}) => `${path}?${new URLSearchParams({ key: KEY, ...query })}`;

/** Throws an error whose message is fit to show. With `form`, the request may change the file. */
async function ask(path, query, form) {
  const options = form && { method: "POST", body: new URLSearchParams(form) };
  const response = await fetch(addressOf(path, query), options).catch(() => {
    throw new Error("gambett review does not answer. All that was saved is in the file");
  });
  if (response.ok) return response;
  throw Object.assign(new Error(await response.text()), { status: response.status });
}

const askForData = async (path, query) => (await ask(path, query)).json();

/** What the server has said of this page. */
const sheet = () => edition.data.extension;

/** Names the choice to the server. */
function choice() {
  const { id, move } = edition.chosen;
  return { sheet: sheet().sheet, id, shown: move?.id ?? "" };
}
