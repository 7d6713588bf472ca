// The error browser: its view, its controls and its filters. scoreboard/browser.py makes its data.

const data = JSON.parse(byId("browser-data").textContent);
const { corpora } = data;
const colours = new Map(Object.entries(data.colours));
const NO_FILTERS = { show: "", gold: "", given: "", tag: "", word: "", case: "", hard: "", suspect: "" };
// Only these two choices under "Show" are no filter of their own.
const PLAIN = ["errors", "all"];

// What the address says, and what that means on this page. `rival` is a row, if there is another.
let view = {};
let corpus, tagger, rival;
let isTyping = false;

const rowName = (row) => corpus.rows[row] + (row === corpus.baseline ? " (baseline)" : "");
// A baseline that is none of the taggers may share its name with one.
const rowKey = (row) => (corpus.taggers.some((each) => each.row === row) ? corpus.rows[row] : rowName(row));
const rivals = () => [...corpus.rows.keys()].filter((row) => row !== tagger.row);
const withDefaults = (some) => ({
  ...some,
  show: some.show || (rival === undefined ? "errors" : data.show),
  word: some.word?.trim(),
});

function showName(show, other = rival) {
  const [first, second] = [corpus.rows[tagger.row], rowName(other)];
  return {
    errors: "this tagger's errors",
    all: "all words",
    unsolved: "words that no tagger gets right",
    suspect: "suspect gold",
    differ: `disagreements with ${second}`,
    won: `only ${first} is right`,
    lost: `only ${second} is right`,
    both: "both are right",
    neither: "neither is right",
  }[show];
}

function shows() {
  const paired = rival === undefined ? [] : ["differ", "won", "lost", "both", "neither"];
  return [...PLAIN, ...corpus.shows, ...paired];
}

// Makes a view the current one. Any choices that this page cannot give are left out, and returned.
function adopt(wanted) {
  const named = (all, name, nameOf) => all.find((each) => nameOf(each) === name);
  corpus = named(corpora, wanted.corpus, (each) => each.name) ?? corpora[0];
  tagger = named(corpus.taggers, wanted.tagger, (each) => rowKey(each.row)) ?? corpus.taggers[0];
  const nextBest = corpus.taggers.find((each) => each !== tagger)?.row;
  rival = named(rivals(), wanted.rival, rowKey) ?? nextBest ?? rivals()[0];
  const isLabel = (name) => corpus.headings.includes(name) || corpus.labels.includes(name);
  const fits = {
    corpus: (name) => name === corpus.name,
    tagger: (name) => name === rowKey(tagger.row),
    rival: (name) => rival !== undefined && name === rowKey(rival),
    show: (name) => shows().includes(name),
    gold: isLabel,
    given: isLabel,
    hard: () => corpus.baseline !== null,
    suspect: () => corpus.examples && corpus.shows.includes("suspect"),
  };
  const chosen = KEYS.filter((key) => wanted[key]);
  const unfit = chosen.filter((key) => key in fits && !fits[key](wanted[key]));
  view = Object.fromEntries(chosen.filter((key) => !unfit.includes(key)).map((key) => [key, wanted[key]]));
  return unfit.map((key) => `${key}: ${wanted[key]}`);
}

// The filters that are in force, each with its name.
function filters() {
  const { show, word } = withDefaults(view);
  const names = {
    show: !PLAIN.includes(show) && showName(show),
    tag: view.tag && `gold or given: ${view.tag}`,
    gold: view.gold && `gold: ${view.gold}`,
    given: view.given && `given: ${view.given}`,
    word: word && `word: ${word}`,
    hard: view.hard && "only hard words",
    suspect: view.suspect && `suspect number ${view.suspect}`,
  };
  return Object.entries(names).filter(([, name]) => name);
}

// Drawing

function offer(menus, options, chosen) {
  for (const menu of document.querySelectorAll(menus)) {
    menu.replaceChildren(...options.map(([value, text]) => new Option(text, value, false, value === chosen)));
  }
}

function showControls() {
  const { show } = withDefaults(view);
  const option = (row) => [rowKey(row), rowName(row)];
  offer("[name=corpus]", corpora.map(({ name }) => [name, name]), corpus.name);
  offer("[name=tagger]", corpus.taggers.map(({ row }) => option(row)), rowKey(tagger.row));
  offer("[name=rival]", rivals().map(option), rowKey(rival));
  const options = (name) =>
    name === "differ" ? rivals().map((row) => [`differ ${row}`, showName(name, row)]) : [[name, showName(name)]];
  offer("#show", shows().flatMap(options), show === "differ" ? `differ ${rival}` : show);
  if (byId("word").value !== (view.word ?? "")) byId("word").value = view.word ?? "";
  byId("case").checked = Boolean(view.case);
  byId("hard").checked = Boolean(view.hard);
  byId("hard").parentElement.hidden = corpus.baseline === null;
  for (const key of ["word", "case"]) byId(key).parentElement.hidden = !corpus.examples && !tagger.words.length;
  byId("subject").textContent = `${corpus.rows[tagger.row]} on ${corpus.name}`;
  const chip = ([key, name]) =>
    button(() => remove({ [key]: key === "show" ? "all" : "" }), { ariaLabel: `Remove the filter ${name}` }, `${name} ✕`);
  byId("filters").replaceChildren(...filters().map(chip));
  byId("clear").hidden = !filters().length && !view.case;
  for (const link of document.querySelectorAll("nav a")) link.href = addressOf(parseAddress(link.hash).place, view);
}

let drawnFor = [];

function draw(notice = "") {
  showControls();
  // A table that stays keeps its scroll and its focus.
  if ([tagger, rival].some((each, n) => each !== drawnFor[n])) {
    drawnFor = [tagger, rival];
    showConfusions();
    showMatrix();
    showTags();
    showWords();
    for (const note of document.querySelectorAll(".seeds")) {
      const seeded = corpus.taggers.filter(({ seeds }) => seeds).map(({ row }) => corpus.rows[row]);
      note.textContent = seeded.length ? `For ${seeded.join(" and ")}, words are counted in the first seed only.` : "";
    }
    if (byId("compare")) {
      byId("comparison").hidden = rival === undefined;
      if (rival !== undefined) showGap();
    }
  }
  byId("notice").textContent = notice;
  showSentences(withDefaults(view));
}

// Changing the view

const listed = (start, names) => (names.length ? [`${start}: ${names.join("; ")}.`] : []);

// Shows a view and puts it in the address. A notice names any filter that is lost, unless the reader
// `asked` to change it, and adds what is `said`.
function go(wanted, place, { asked = [], said = [], replace = false } = {}) {
  const [before, earlier] = [filters(), withDefaults(view)];
  adopt(wanted);
  if (Object.keys(view).length) Object.assign(view, { corpus: corpus.name, tagger: rowKey(tagger.row) });
  const now = withDefaults(view);
  const lost = before.filter(([key]) => !asked.includes(key) && now[key] !== earlier[key]);
  const isSwitched = !asked.includes("show") && now.show !== earlier.show;
  const notice = [
    ...listed("Filters removed", lost.map(([, name]) => name)),
    ...(isSwitched ? [`Now showing: ${showName(now.show)}.`] : []),
    ...(wanted.tagger && wanted.tagger !== view.tagger ? [`${wanted.tagger} has no score here.`] : []),
    ...said,
  ];
  isTyping = false;
  record(addressOf(place, view), replace);
  draw(notice.join(" "));
}

const change = (changes, place, options) =>
  go({ ...view, tagger: rowKey(tagger.row), shown: "", ...changes }, place, { asked: Object.keys(changes), ...options });

function moveTo(place) {
  const target = byId(place);
  if (!target) return;
  const heading = target.querySelector("h2") ?? target;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  target.scrollIntoView();
}

function remove(changes) {
  change(changes, "reading");
  byId("sentences-title").focus({ preventScroll: true });
}

// A click on a figure replaces any tags that were chosen. The other filters stay, unless together
// they would leave no word.
function pick(what, show = "errors") {
  const current = withDefaults(view).show;
  const replaced = { tag: "", gold: "", given: "", shown: "" };
  const narrowed = { ...view, ...replaced, show: PLAIN.includes(current) ? show : current, ...what };
  const hasWords = exactCount(withDefaults(narrowed)) ?? matchingSentences(withDefaults(narrowed)).length;
  const kept = filters().filter(([key]) => hasWords && narrowed[key] && !(key in what));
  const wanted = hasWords ? narrowed : { ...view, ...NO_FILTERS, shown: "", show, ...what };
  go(wanted, "reading", { asked: Object.keys(what), said: listed("Still filtered by", kept.map(([, name]) => name)) });
  moveTo("reading");
}

function showUses(word) {
  go({ ...view, ...NO_FILTERS, shown: "", show: "all", word }, "reading", { asked: ["word"] });
  moveTo("reading");
}

function onMenu({ target: { name, value }, target }) {
  // Whoever is chosen in place of the rival changes places with it.
  const swapped = name === "tagger" && value === view.rival ? { rival: rowKey(tagger.row) } : {};
  change({ [name]: value, ...swapped }, target.closest("section").id);
}

function onLink(event) {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { place, view: wanted } = parseAddress(link.hash);
  go(wanted, place, { asked: link.closest("nav") ? KEYS : ["show"] });
  moveTo(place);
}

function followAddress() {
  const { place, view: wanted } = parseAddress(location.hash);
  draw(listed("The address asks for what this page does not have", adopt(wanted)).join(""));
  isTyping = false;
  if (history.state || !place) return;
  record(location.hash, true);
  // Charts that are drawn later would push the place away.
  moveTo(place);
  if (!document.body.dataset.drawn) addEventListener("drawn", () => moveTo(parseAddress(location.hash).place), { once: true });
}

for (const menu of document.querySelectorAll("select[name]")) menu.onchange = onMenu;
byId("show").onchange = ({ target }) => {
  const [show, row] = target.value.split(" ");
  change({ show, suspect: "", ...(row ? { rival: rowKey(Number(row)) } : {}) }, "reading");
};
for (const key of ["case", "hard"]) {
  byId(key).onchange = ({ target }) => change({ [key]: target.checked ? "1" : "" }, "reading");
}
byId("word").oninput = ({ target }) => {
  change({ word: target.value }, "reading", { replace: isTyping }); // a word is one step of the history
  isTyping = true;
};
byId("clear").onclick = () => remove({ ...NO_FILTERS, show: data.show === "errors" ? "" : "errors" });
byId("more").onclick = () => {
  view.shown = String(byId("sentences").children.length + 4 * PAGE);
  record(addressOf("reading", view), true);
  showControls();
  appendSentences(Number(view.shown))[0].querySelector(".match button").focus();
};
addEventListener("click", onLink);
addEventListener("popstate", followAddress);
followAddress();
