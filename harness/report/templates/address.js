// The view is kept in the address alone, as in #errors&tagger=nltk&gold=VERB: a place on the page,
// then each choice. The menus and the figures are both drawn from it, so they cannot disagree.

const KEYS = [
  "corpus", "tagger", "rival", "show", "gold", "given", "tag", "word", "case", "hard", "suspect", "shown",
];

function parseAddress(hash) {
  const entries = [...new URLSearchParams(hash.slice(1))];
  const place = entries.find(([key]) => !KEYS.includes(key))?.[0] ?? "";
  return { place, view: Object.fromEntries(entries.filter(([key, value]) => KEYS.includes(key) && value)) };
}

function addressOf(place, view) {
  const choices = new URLSearchParams(KEYS.filter((key) => view[key]).map((key) => [key, view[key]]));
  return `#${[place, String(choices)].filter(Boolean).join("&")}`;
}

// Puts an address in the history. It is marked as seen, so that Back and a reload keep the reader's
// scroll, and only a new address jumps to its place.
function record(address, replace) {
  try {
    history[replace || address === location.hash ? "replaceState" : "pushState"]("seen", "", address);
  } catch {
    // Some viewers forbid it. The page still works, without a memory.
  }
}
