// The sentences that a view matches, each above a table of its tags.

const MARKS = ["", "+ ", "✗ ", "∅", ""];
const PAGE = 5;
// On paper, a sentence's table has this many words on each side of a match, and this many in a line.
const PRINTED_REACH = 2;
const PRINTED_LINE = 7;
// More reasons than this wait to be opened.
const OPEN_REASONS = 6;

let found = [];

const unpacked = ({ values, ids }, at) => values[ids[at]];
const wordAt = (at) => unpacked(corpus.examples.words, at);

// The baseline comes straight after gold, wherever it ranks.
const rowOrder = () => [...corpus.rows.keys()].sort((a, b) => (b === corpus.baseline) - (a === corpus.baseline));

function sentenceItem(sentence) {
  const positions = Array.from({ length: sentence.length }, (_, n) => sentence.start + n);
  const text = positions.flatMap((at) => [
    make(sentence.matches.includes(at) ? "mark" : "span", {}, wordAt(at)),
    " ",
  ]);
  return make("li", {},
    make("p", { className: "sentence" },
      make("small", {}, `${number(sentence.number)} `), make("span", { dir: "auto" }, ...text)),
    make("div", { className: "scroll", role: "group", ariaLabel: "Tags" }, linedUp(positions, sentence.matches)),
    ...reasons(sentence.matches),
  );
}

function linedUp(positions, matches) {
  const { gold, rows, suspects } = corpus.examples;
  const line = (name, className, tag, content) =>
    make("tr", { className }, make("th", { scope: "row", title: name }, name),
      ...positions.map((at) => make(tag, { className: matches.includes(at) ? "match" : "" }, ...content(at))));
  const word = (at) => [button(() => showUses(wordAt(at)), {}, wordAt(at))];
  const truth = (at) => [
    corpus.labels[gold[at]],
    ...(suspects[at] ? [make("small", { className: "likely" }, `suspect: likely ${suspects[at].likely}`)] : []),
  ];
  const answer = ({ given, outcomes, rules, whys }) => (at) => {
    const label = MARKS[outcomes[at]] + corpus.labels[given[at]];
    const rule = rules && (unpacked(rules, at) || "no rule");
    const title = [rule, whys?.[rules.ids[at]]].filter(Boolean).join(": ");
    const shown = [make("span", { className: OUTCOMES[outcomes[at]], title }, label)];
    if (rule && matches.includes(at)) shown.push(make("small", { className: "rule" }, rule));
    return shown;
  };
  const table = make("table", {},
    line("word", "forms", "th", word),
    line("gold", "gold", "td", truth),
    ...rowOrder().map((n) => line(rowName(n), n === tagger.row ? "chosen" : "", "td", answer(rows[n]))),
  );
  oneTabStop(table, table.querySelector(".match button"));
  placeOnPaper(table, positions, matches);
  return table;
}

// Paper cannot scroll, so there the table is a grid that goes on in further lines.
function placeOnPaper(table, positions, matches) {
  const near = positions.filter((at) => matches.some((match) => Math.abs(at - match) <= PRINTED_REACH));
  for (const row of table.rows) {
    const [name, ...cells] = row.cells;
    name.style.gridArea = `${row.rowIndex + 1} / 1`;
    cells.forEach((cell, n) => {
      const place = near.indexOf(positions[n]);
      if (place < 0) return cell.classList.add("far");
      const [line, column] = [Math.floor(place / PRINTED_LINE), place % PRINTED_LINE];
      cell.style.gridArea = `${line * table.rows.length + row.rowIndex + 1} / ${column + 2}`;
      cell.classList.toggle("after-gap", place > 0 && near[place - 1] !== positions[n] - 1);
      if (line && !column) cell.dataset.row = name.textContent;
    });
  }
}

// The `why` of each rule that is named under a matching word.
function reasons(matches) {
  const lines = rowOrder().flatMap((row) => {
    const { rules, whys } = corpus.examples.rows[row];
    const used = rules ? [...new Set(matches.map((at) => rules.ids[at]))] : [];
    return used.filter((id) => whys[id]).map((id) =>
      make("p", { className: "why" }, `${corpus.rows[row]}, `, make("i", {}, rules.values[id]), `: ${whys[id]}`));
  });
  if (lines.length <= OPEN_REASONS) return lines;
  return [make("details", {}, make("summary", {}, `The reasons for these ${lines.length} rules`), ...lines)];
}

function appendSentences(most) {
  const list = byId("sentences");
  const items = found.slice(list.children.length, most).map(sentenceItem);
  list.append(...items);
  for (const item of items) {
    const [box, names, match] = [".scroll", "th", ".match"].map((s) => item.querySelector(s));
    const middle = (box.clientWidth + names.offsetWidth - match.offsetWidth) / 2;
    if (match.offsetLeft + 2 * match.offsetWidth > box.clientWidth) box.scrollLeft = match.offsetLeft - middle;
    showScrolling(box);
  }
  byId("more").hidden = list.children.length === found.length;
  return items;
}

function showSentences(chosen) {
  const { examples } = corpus;
  const whole = examples && examples.lengths.length === examples.of;
  found = matchingSentences(chosen);
  const quoted = found.reduce((sum, sentence) => sum + sentence.matches.length, 0);
  const total = exactCount(chosen) ?? (whole || chosen.suspect ? quoted : null);
  const sentences = counted(found.length, "sentence");
  const here = `The sample has ${number(quoted)}, in ${sentences}.`;
  const said = total === null
    ? "Only the words most often wrong, with Match case, have a count for the whole corpus."
    : `${counted(total, "word")} in ${whole ? sentences : "the corpus"}.`;
  byId("found").textContent = examples && !whole ? `${said} ${here}` : said;
  byId("sampled").hidden = !examples || whole;
  if (examples) {
    byId("about-rules").hidden = !examples.rows.some((row) => row.rules);
    byId("sampled").textContent =
      `To stay small, this page quotes a sample of ${number(examples.lengths.length)} of the ` +
      `${number(examples.of)} sentences, chosen to cover rare errors too. Counts are exact.`;
  }
  byId("sentences").replaceChildren();
  appendSentences(Math.max(PAGE, Number(chosen.shown) || 0));
}
