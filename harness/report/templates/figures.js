// The chosen tagger's confusions, matrix, tags and words, and the gap to its rival.

const LISTED = 12;
// With a longer label than this, each table has the whole width of the page.
const SHORT_LABEL = 16;

// Adds up what `amounts` gives for each kind of word, by a key. Each total keeps one of its kinds.
function totals(keyOf, amounts) {
  const sums = new Map();
  for (const kind of kindsOfWord()) {
    const sum = sums.get(keyOf(kind)) ?? { kind };
    for (const [name, amount] of Object.entries(amounts)) sum[name] = (sum[name] ?? 0) + amount(kind);
    sums.set(keyOf(kind), sum);
  }
  return sums;
}

const labelName = (n) => corpus.labels[n] || corpus.headings[corpus.places[n]];

function showConfusions() {
  const pairs = [...totals((kind) => `${kind.gold} ${kind.given}`, { errors: SHOWS.errors }).values()];
  const label = (name) => make("bdi", {}, ...breakable(name));
  const row = ({ kind, errors }) => {
    const [gold, given] = [kind.gold, kind.given].map(labelName);
    const open = button(() => pick({ gold, given }), {}, label(gold), " → ", label(given));
    return make("tr", {}, make("th", { scope: "row" }, open), make("td", {}, number(errors)));
  };
  const commonest = pairs.filter((pair) => pair.errors).sort((a, b) => b.errors - a.errors).slice(0, LISTED);
  fill(byId("confusions"), [headingRow("Gold → given", "Words"), ...commonest.map(row)]);
}

function showMatrix() {
  const { headings, places } = corpus;
  const sums = totals((kind) => `${places[kind.gold]} ${places[kind.given]}`, { words: SHOWS.all, errors: SHOWS.errors });
  const all = [...headings.keys()];
  byId("errors").classList.toggle("long-labels", headings.some((name) => name.length > SHORT_LABEL));
  const golds = all.filter((gold) => all.some((given) => sums.has(`${gold} ${given}`)));
  // A gold tag keeps its column even if it is never given, so that the diagonal stays straight.
  const givens = all.filter(
    (n) => (golds.includes(n) && !headings[n].includes("|")) || golds.some((gold) => sums.has(`${gold} ${n}`)));
  const most = Math.max(1, ...[...sums.values()].map((sum) => sum.errors));
  const heading = (scope, key, n) =>
    make("th", { scope }, button(() => pick({ [key]: headings[n] }), {}, ...breakable(headings[n])));
  const cell = (row, column) => {
    const { words, errors } = sums.get(`${row} ${column}`) ?? {};
    if (!words) return make("td", {});
    const [gold, given] = [headings[row], headings[column]];
    const title = `gold ${gold}, given ${given}: ${counted(words, "word")}`;
    const open = () => pick({ gold, given }, errors === words ? "errors" : "all");
    const made = make("td", { className: errors ? "errors" : "right" },
      button(open, { title, ariaLabel: title }, number(words)));
    made.style.setProperty("--share", Math.sqrt(errors / most));
    return made;
  };
  fill(byId("matrix"), [
    make("tr", {}, make("td", {}), ...givens.map((given) => heading("col", "given", given))),
    ...golds.map((gold) => make("tr", {}, heading("row", "gold", gold), ...givens.map((given) => cell(gold, given)))),
  ]);
}

function showTags() {
  const row = ([tag, gold, ...rates]) =>
    make("tr", {}, make("th", { scope: "row" }, button(() => pick({ tag }), {}, ...breakable(tag))),
      ...[number(gold), ...rates].map((text) => make("td", {}, text)));
  fill(byId("tags"), [headingRow("Tag", "Gold", "Precision", "Recall", "F1"), ...tagger.tags.map(row)]);
  byId("tags").closest(".by-tag").hidden = !tagger.tags.length;
}

function showWords() {
  const chip = ([word, errors]) =>
    button(() => pick({ word, case: "1" }), {}, make("bdi", {}, word), " ", make("small", {}, number(errors)));
  byId("words").replaceChildren(...tagger.words.map(chip));
  byId("words").parentElement.hidden = !tagger.words.length;
}

function showGap() {
  const [first, second] = [tagger.row, rival].map((row) => corpus.rows[row]);
  const count = (show) => exactCount({ show });
  const test = tagger.tests[rival];
  byId("verdict").textContent =
    `${first} gets ${counted(count("won"), "word")} right that ${second} does not, and ${second} gets ` +
    `${number(count("lost"))} that ${first} does not.${test ? ` The difference in accuracy is ${test}.` : ""}`;
  const chip = (show) => button(() => pick({ show }), {}, `${showName(show)} `, make("small", {}, number(count(show))));
  byId("shares").replaceChildren(...["won", "lost", "both", "neither", "differ"].map(chip));

  const parts = [...totals((kind) => kind.gold, { won: SHOWS.won, lost: SHOWS.lost }).values()]
    .filter((part) => part.won || part.lost)
    .sort((a, b) => Math.abs(b.won - b.lost) - Math.abs(a.won - a.lost))
    .slice(0, LISTED);
  const most = Math.max(...parts.flatMap((part) => [part.won, part.lost]));
  const row = (part) => {
    const gold = labelName(part.kind.gold);
    const bar = (show) => {
      const ariaLabel = `gold ${gold}, ${showName(show)}: ${counted(part[show], "word")}`;
      const made = make("td", { className: show }, button(() => pick({ gold, show }), { ariaLabel }, number(part[show])));
      made.style.setProperty("--share", part[show] / most);
      return made;
    };
    const net = (part.won - part.lost).toLocaleString("en", { signDisplay: "exceptZero" });
    return make("tr", {}, make("th", { scope: "row" }, ...breakable(gold)), bar("won"), bar("lost"), make("td", {}, net));
  };
  const headings = headingRow("Gold", `Only ${first} is right`, `Only ${second} is right`, "Net");
  fill(byId("gap"), parts.length ? [headings, ...parts.map(row)] : []);
  byId("gap").style.setProperty("--won", colours.get(first) ?? "gray");
  byId("gap").style.setProperty("--lost", colours.get(second) ?? "gray");
}
