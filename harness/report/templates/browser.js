// The error browser. report/browser.py makes its data. Users' text is only ever set as text.

const corpora = JSON.parse(document.getElementById("browser-data").textContent);
const OUTCOMES = ["clean", "extra", "wrong", "untagged", "unscored"];
const MARKS = ["", "+ ", "✗ ", "∅", ""];
const CLEAN = 0;
const UNSCORED = 4;
const PAGE = 5;
// On paper, a sentence's table shows this many words on each side of its first match.
const PRINTED = 3;

let corpus, tagger;
// What was last clicked: places in the matrix, as `gold` and `given`, or a `tag`.
let picked = {};
let found = [];

const byId = (id) => document.getElementById(id);
const number = (n) => n.toLocaleString("en");
const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const button = (onclick, properties, ...children) =>
  make("button", { type: "button", onclick, ...properties }, ...children);

function rowName(row) {
  return corpus.rows[row] + (row === corpus.baseline ? " (baseline)" : "");
}

// Filtering

function filter() {
  const show = byId("show").value;
  return {
    ...picked,
    errors: show === "errors",
    rival: /^\d+$/.test(show) ? Number(show) : null,
    hard: byId("hard").checked,
    word: byId("word").value.trim(),
  };
}

// The one test for both the exact counts and the sentences, apart from `word` and `rival`.
function tester({ errors, hard, gold, given, tag }) {
  const tagsIn = (label) => (/^![^|]/.test(label) ? [] : label.split("|")); // !A is all but A
  const hasTag = corpus.labels.map((label) => label === tag || tagsIn(label).includes(tag));
  return (goldLabel, givenLabel, outcome, isHard) =>
    !(errors && outcome === CLEAN) &&
    !(hard && !isHard) &&
    (gold === undefined || corpus.places[goldLabel] === gold) &&
    (given === undefined || corpus.places[givenLabel] === given) &&
    (tag === undefined || hasTag[goldLabel] || hasTag[givenLabel]);
}

// The corpus's count of matching words, or null for a word that has no counts of its own.
function exactCount(chosen) {
  const { kinds } = tagger;
  const listed = tagger.words.findIndex(([word]) => word === chosen.word);
  if (chosen.word && listed < 0) return null;
  const passes = tester(chosen);
  const counts = chosen.rival === null ? kinds.count : kinds.differing[chosen.rival];
  let total = 0;
  counts.forEach((count, n) => {
    if (chosen.word && kinds.word[n] !== listed) return;
    if (passes(kinds.gold[n], kinds.given[n], kinds.outcome[n], kinds.hard[n])) total += count;
  });
  return total;
}

function matchingSentences(chosen) {
  const { lengths, numbers, words, gold, rows } = corpus.examples;
  const { given, outcomes } = rows[tagger.row];
  const passes = tester(chosen);
  const sentences = [];
  let start = 0;
  lengths.forEach((length, n) => {
    const matches = [];
    for (let at = start; at < start + length; at++) {
      const outcome = Number(outcomes[at]);
      if (outcome === UNSCORED) continue;
      if (chosen.word && words.values[words.ids[at]] !== chosen.word) continue;
      if (chosen.rival !== null && rows[chosen.rival].given[at] === given[at]) continue;
      const hard = Number(rows[corpus.baseline]?.outcomes[at] ?? CLEAN) !== CLEAN;
      if (passes(gold[at], given[at], outcome, hard)) matches.push(at);
    }
    if (matches.length) sentences.push({ number: numbers[n], start, length, matches });
    start += length;
  });
  return sentences;
}

// Sentences

function wordAt(at) {
  const { values, ids } = corpus.examples.words;
  return values[ids[at]];
}

function sentenceItem(sentence) {
  const positions = Array.from({ length: sentence.length }, (_, n) => sentence.start + n);
  const text = positions.flatMap((at) => [
    make(sentence.matches.includes(at) ? "mark" : "span", {}, wordAt(at)),
    " ",
  ]);
  return make("li", {},
    make("p", { className: "sentence" },
      make("small", {}, `${number(sentence.number)} `), make("span", { dir: "auto" }, ...text)),
    make("div", { className: "scroll", tabIndex: 0, role: "group", ariaLabel: "Tags" },
      linedUp(positions, sentence.matches)),
  );
}

function linedUp(positions, matches) {
  const { gold, rows } = corpus.examples;
  const line = (name, className, tag, content) =>
    make("tr", { className }, make("th", { scope: "row", title: name }, name),
      ...positions.map((at) => {
        const cell = make(tag, {}, ...content(at));
        cell.classList.toggle("match", matches.includes(at));
        cell.classList.toggle("far", Math.abs(at - matches[0]) > PRINTED);
        return cell;
      }));
  const word = (at) => [button(() => pick({}, wordAt(at), "all"), { tabIndex: -1 }, wordAt(at))];
  const answer = ({ given, outcomes, rules }) => (at) => {
    const label = MARKS[outcomes[at]] + corpus.labels[given[at]];
    const rule = rules && (rules.values[rules.ids[at]] || "no rule");
    const shown = [make("span", { className: OUTCOMES[outcomes[at]], title: rule ?? "" }, label)];
    if (rule && matches.includes(at)) shown.push(make("small", { className: "rule" }, rule));
    return shown;
  };
  // The baseline comes straight after gold, wherever it ranks.
  const order = [...rows.keys()].sort((a, b) => (b === corpus.baseline) - (a === corpus.baseline));
  return make("table", {},
    line("word", "forms", "th", word),
    line("gold", "gold", "td", (at) => [corpus.labels[gold[at]]]),
    ...order.map((n) => line(rowName(n), n === tagger.row ? "chosen" : "", "td", answer(rows[n]))),
  );
}

function showMore() {
  const list = byId("sentences");
  const shown = list.children.length;
  const items = found.slice(shown, shown + (shown ? 4 * PAGE : PAGE)).map(sentenceItem);
  list.append(...items);
  for (const item of items) {
    const [view, names, match] = [".scroll", "th", ".match"].map((s) => item.querySelector(s));
    const middle = (view.clientWidth + names.offsetWidth - match.offsetWidth) / 2;
    if (match.offsetLeft + 2 * match.offsetWidth > view.clientWidth) {
      view.scrollLeft = match.offsetLeft - middle;
    }
  }
  byId("more").hidden = list.children.length === found.length;
  return items;
}

function showSentences() {
  const chosen = filter();
  const { examples } = corpus;
  const whole = examples && examples.lengths.length === examples.of;
  found = examples ? matchingSentences(chosen) : [];
  const quoted = found.reduce((sum, sentence) => sum + sentence.matches.length, 0);
  const total = exactCount(chosen) ?? (whole ? quoted : null);
  const sentences = counted(found.length, "sentence");
  const here = `The sample has ${number(quoted)}, in ${sentences}.`;
  let said = total === null ? "This word has no count for the whole corpus." : counted(total, "word");
  if (total !== null) said += whole ? ` in ${sentences}.` : " in the corpus.";
  byId("found").textContent = examples && !whole ? `${said} ${here}` : said;
  byId("sampled").hidden = !examples || whole;
  if (examples) {
    byId("sampled").textContent =
      `To stay small, this page quotes a sample of ${number(examples.lengths.length)} of the ` +
      `${number(examples.of)} sentences, chosen to cover rare errors too. Counts are exact.`;
  }
  showPicked();
  byId("sentences").replaceChildren();
  showMore();
}

function showPicked() {
  const texts = {
    tag: () => `gold or given: ${picked.tag}`,
    gold: () => `gold: ${corpus.headings[picked.gold]}`,
    given: () => `given: ${corpus.headings[picked.given]}`,
  };
  const chip = (key) => {
    const remove = () => {
      delete picked[key];
      showSentences();
      byId("sentences-title").focus({ preventScroll: true });
    };
    return button(remove, { ariaLabel: `Remove the filter ${texts[key]()}` }, `${texts[key]()} ✕`);
  };
  byId("filters").replaceChildren(...Object.keys(picked).map(chip));
}

// A click replaces every filter, so that what is found is what was counted where it fell.
function pick(what, word = "", show = "errors") {
  picked = what;
  byId("word").value = word;
  byId("show").value = show;
  byId("hard").checked = false;
  showSentences();
  byId("sentences-title").focus({ preventScroll: true });
  byId("reading").scrollIntoView();
}

// A tagger's tags, matrix and words

function showTags() {
  const headings = ["Tag", "Gold", "Precision", "Recall", "F1"];
  const row = ([tag, gold, ...rates]) =>
    make("tr", {}, make("th", { scope: "row" }, button(() => pick({ tag }), {}, tag)),
      ...[number(gold), ...rates].map((text) => make("td", {}, text)));
  byId("tags").replaceChildren(
    make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text))),
    ...tagger.tags.map(row),
  );
  oneTabStop(byId("tags"));
}

function showMatrix() {
  const { kinds } = tagger;
  const { headings, places } = corpus;
  const cells = headings.map(() => headings.map(() => ({ words: 0, errors: 0 })));
  kinds.count.forEach((count, n) => {
    const cell = cells[places[kinds.gold[n]]][places[kinds.given[n]]];
    cell.words += count;
    if (kinds.outcome[n] !== CLEAN) cell.errors += count;
  });
  const golds = [...headings.keys()].filter((n) => cells[n].some((cell) => cell.words));
  // A gold tag keeps its column even if it is never given, so that the diagonal stays straight.
  const givens = [...headings.keys()].filter(
    (n) => (golds.includes(n) && !headings[n].includes("|")) || cells.some((row) => row[n].words));
  const most = Math.max(1, ...cells.flat().map((cell) => cell.errors));
  const heading = (scope, n, what) =>
    make("th", { scope }, button(() => pick(what), {}, headings[n]));
  const cell = (gold, given) => {
    const { words, errors } = cells[gold][given];
    if (!words) return make("td", {});
    const title = `gold ${headings[gold]}, given ${headings[given]}: ${counted(words, "word")}`;
    const open = () => pick({ gold, given }, "", errors === words ? "errors" : "all");
    const made = make("td", { className: errors ? "errors" : "right" },
      button(open, { title, ariaLabel: title }, number(words)));
    made.style.setProperty("--share", Math.sqrt(errors / most));
    return made;
  };
  byId("matrix").replaceChildren(
    make("tr", {}, make("td", {}), ...givens.map((given) => heading("col", given, { given }))),
    ...golds.map((gold) =>
      make("tr", {}, heading("row", gold, { gold }), ...givens.map((given) => cell(gold, given)))),
  );
  oneTabStop(byId("matrix"));
}

// Tab enters a table once, and the arrow keys move among its buttons.
function oneTabStop(table) {
  const buttons = [...table.querySelectorAll("button")];
  const stopAt = (stop) => buttons.forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  stopAt(buttons[0]);
  table.onkeydown = (event) => {
    const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
    const step = steps[event.key];
    let cell = event.target.closest("td, th");
    if (!step || !cell) return;
    event.preventDefault();
    do {
      cell = table.rows[cell.parentElement.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]];
    } while (cell && !cell.firstElementChild);
    if (!cell) return;
    stopAt(cell.firstElementChild);
    cell.firstElementChild.focus();
  };
}

function showWords() {
  const chip = ([word, errors]) =>
    button(() => pick({}, word), {}, make("bdi", {}, word), " ", make("small", {}, number(errors)));
  byId("words").replaceChildren(...(tagger.words.length ? tagger.words.map(chip) : ["None."]));
}

// Choosing a corpus and a tagger

// Fills a menu, and keeps its choice if that is still on offer.
function offer(id, options) {
  const menu = byId(id);
  const before = menu.selectedOptions[0]?.text;
  menu.replaceChildren(...options.map(([value, text]) => new Option(text, value, false, text === before)));
}

function chooseTagger() {
  tagger = corpus.taggers[byId("tagger").value];
  byId("subject").textContent = `${corpus.rows[tagger.row]} on ${corpus.name}`;
  const rivals = [...corpus.rows.keys()].filter((row) => row !== tagger.row);
  offer("show", [
    ["errors", "this tagger's errors"],
    ["all", "all words"],
    ...rivals.map((row) => [row, `disagreements with ${rowName(row)}`]),
  ]);
  showTags();
  showMatrix();
  showWords();
  showSentences();
}

function chooseCorpus() {
  corpus = corpora[byId("corpus").value];
  picked = {};
  byId("hard").parentElement.hidden = corpus.baseline === null;
  byId("hard").checked &&= corpus.baseline !== null;
  offer("tagger", corpus.taggers.map(({ row }, n) => [n, rowName(row)]));
  chooseTagger();
}

offer("corpus", corpora.map(({ name }, n) => [n, name]));
byId("corpus").onchange = chooseCorpus;
byId("tagger").onchange = chooseTagger;
byId("show").onchange = byId("hard").onchange = byId("word").oninput = showSentences;
byId("more").onclick = () => showMore()[0].querySelector(".scroll").focus();
chooseCorpus();
