// Making gold: correcting a text's tags, a sentence at a time.

import { $, button, choose, counted, fill, h, number, toast } from "./dom.js";
import { Refusal, ask, call, saveAsking, state } from "./server.js";
import { openStory } from "./story.js";

const LISTED = 30, TYPING_MILLISECONDS = 1200;
export const events = new EventTarget();
let sentences = [], tags = [], order = []; // from the server: `tags` are those to choose from
let current = null, at = 0; // the sentence being corrected, and its chosen word
let inTextOrder = false, listed = LISTED; // how the list of sentences is shown
let typed = { text: "", time: 0 }; // the letters of a tag so far
// Corrections go to the server one at a time. `marks` counts them all, and `unsent` those on their way.
let marking = Promise.resolve(), marks = 0, unsent = 0;

const shown = (sentence, n) => sentence.tags[n] || sentence.guesses[n];
const doubtful = (sentence) => sentence.doubtful.filter((n) => !sentence.tags[n]);
const queue = () => (inTextOrder ? sentences : order.map((n) => sentences[n]));

export async function refreshGold() {
  await marking;
  const before = marks, sheet = await ask("gold_sheet");
  if (marks !== before) return refreshGold();
  ({ sentences, tags, order } = sheet);
  const same = current && sentences[current.number];
  if (same && same.words.join() === current.words.join()) current = same;
  else go(queue().find((sentence) => !sentence.confirmed) ?? queue()[0]);
  showProgress(sheet);
  Object.assign($("gold-corpus"), { textContent: `Use ${sheet.plain.join(", ")}`, hidden: !sheet.plain.length });
  render();
}

function showProgress({ confirmed, total, is_saved, name, path }) {
  $("gold-bar").hidden = !total && is_saved;
  $("gold-count").textContent = `${number(confirmed)} of ${counted(total, "sentence")} confirmed`;
  Object.assign($("gold-saved"), { textContent: `${name}${!is_saved ? ": unsaved" : confirmed ? ": saved" : ""}`, title: path });
  $("gold-save").classList.toggle("main", !is_saved);
  state.confirmed = confirmed;
  events.dispatchEvent(new Event("progress"));
}

function go(sentence) {
  current = sentence ?? null;
  move(current ? (doubtful(current)[0] ?? 0) : 0);
}

function move(n) {
  at = n;
  typed.text = "";
}

function mark(sentence, change) {
  Object.assign(sentence, change);
  marks++;
  unsent++;
  const { number, words, confirmed } = sentence;
  const given = { number, words, confirmed, tags: [...sentence.tags], choices: tags };
  const sent = marking.then(() => call("gold_mark", given)).then((progress) => {
    showProgress(progress);
    events.dispatchEvent(new Event("mark"));
  });
  marking = sent.catch(() => {}).then(() => unsent--);
  sent.catch((error) => refreshGold().then(() => Promise.reject(error)));
}

const correct = (name) => mark(current, { tags: current.tags.with(at, name) });

function confirm() {
  const all = current.words.map((_, n) => shown(current, n));
  const open = all.findIndex((name, n) => !current.tags[n] && !tags.includes(name));
  if (open >= 0) {
    move(open);
    return toast(`“${current.words[open]}” needs one tag before the sentence can be confirmed.`);
  }
  mark(current, { tags: all, confirmed: true });
  const line = queue(), from = line.indexOf(current);
  go([...line.slice(from), ...line].find((sentence) => !sentence.confirmed) ?? current);
}

function type(letter) {
  const starting = (text) => tags.filter((name) => name.toLowerCase().startsWith(text));
  const longer = (Date.now() - typed.time < TYPING_MILLISECONDS ? typed.text : "") + letter;
  typed = { text: starting(longer).length ? longer : letter, time: Date.now() };
  const fitting = starting(typed.text), name = fitting.find((one) => one.length === typed.text.length) ?? fitting[0];
  if (name) correct(name);
}

const step = (by) => go(queue()[queue().indexOf(current) + by] ?? current);
function moveRight(by) {
  const next = at + ($("gold-sentence").querySelector(".tagged:dir(rtl)") ? -by : by);
  if (next in current.words) move(next);
}
const KEYS = {
  ArrowLeft: () => moveRight(-1),
  ArrowRight: () => moveRight(1),
  ArrowUp: () => step(-1),
  ArrowDown: () => step(1),
  " ": () => {
    const from = current.doubtful.indexOf(at) + 1, round = [...current.doubtful.slice(from), ...current.doubtful];
    move(round.find((n) => !current.tags[n]) ?? at);
  },
  Enter: confirm,
};

/** An action on the sentence, after which the keys go on working. */
const acting = (action) => () => {
  action();
  render();
  $("gold-sentence").focus();
};

function render() {
  $("gold-sentence").hidden = !current;
  if (!current) return fill($("gold-list"));
  renderSentence();
  renderList();
}

function renderSentence() {
  const chip = (word, n) => {
    const kind = current.tags[n] ? "checked" : current.doubtful.includes(n) ? "doubtful" : "";
    return h(`button.chip.${kind}.${n === at ? "marked" : ""}`, { tabIndex: -1, onclick: acting(() => move(n)) },
      h("span", word), h("small", shown(current, n) || "?"));
  };
  const choice = (name) => h("button.small", { tabIndex: -1, ariaPressed: name === shown(current, at), onclick: acting(() => correct(name)) }, name);
  const key = (name, does) => h("span", h("kbd", name), ` ${does} `);
  fill($("gold-sentence"),
    h("div.tagged", { dir: "auto" }, current.words.map(chip)),
    h("div.palette", tags.map(choice)),
    h("div.row",
      current.confirmed ? [h("b.good", "✓ Confirmed"), button("Take back", acting(() => mark(current, { confirmed: false })))]
        : [button("Confirm sentence", acting(confirm), "main"), button("Skip", acting(() => step(1)))],
      h("span.gap"), button(`Why this tag for “${current.words[at]}”?`, () => openStory({ sentence: current.words, position: at }), "link")),
    h("p.keys", "Yellow words are doubtful. ", key("a–z", "type a tag"), key("Space", "next doubtful word"),
      key("← →", "word"), key("↑ ↓", "sentence"), key("Enter", "confirm")));
}

function renderList() {
  const entry = (sentence) => {
    const doubts = doubtful(sentence).length, onclick = acting(() => go(sentence));
    const sign = sentence.confirmed ? h("span.count.good", "✓") : h("span.count.muted", doubts > 0 && `${doubts} ?`);
    const kind = `button.entry.${sentence === current ? "marked" : ""}`;
    return h("li", h(kind, { onclick, dir: "auto" }, sign, " ", sentence.words.join(" ")));
  };
  const sorting = h("select", { ariaLabel: "Order", onchange: acting(() => (inTextOrder = !inTextOrder)) },
    h("option", "Doubtful first"), h("option", { selected: inTextOrder }, "In the order of the text"));
  const upTo = Math.max(listed, queue().indexOf(current) + 5);
  fill($("gold-list"),
    h("div.row", sorting, h("span.gap"), sentences.some((sentence) => !sentence.confirmed) && button("Drop the unconfirmed…", drop, "link")),
    h("ul.plain", queue().slice(0, upTo).map(entry)),
    upTo < sentences.length && button(`${number(sentences.length - upTo)} more…`, () => ((listed = 3 * upTo), render()), "link"));
}

async function change(request) {
  await marking;
  const answer = await request();
  current = null;
  await refreshGold();
  return answer;
}

async function drop() {
  const body = h("p", "The sentences that you have not confirmed will go, with their corrections.");
  if ((await choose("Drop the unconfirmed sentences?", body, { keep: "Keep them", drop: "Drop them" })) === "drop") await change(() => call("gold_drop"));
}

async function add(raw, name) {
  const added = await change(() => ask("gold_add", { raw, name, tokenised: $("gold-tokenised").checked }));
  toast(added ? `Added ${counted(added, "sentence")}.` : "Those sentences are here already.");
  $("gold-adding").open = false;
  $("gold-sentence").focus();
}

async function addFile() {
  const [chosen] = $("gold-file").files, bytes = new Uint8Array(await chosen.arrayBuffer());
  $("gold-file").value = "";
  let raw;
  try {
    raw = new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal({ cause: `${chosen.name} is not UTF-8 text.`, advice: "Save it as plain text in UTF-8, or paste it." });
  }
  await add(raw, chosen.name);
}

export async function saveGold() {
  await marking;
  const progress = await saveAsking("gold_save", {}, "Add the disk’s sentences to mine", () => change(() => call("gold_merge")));
  if (!progress) return;
  showProgress(progress);
  toast(`Saved ${counted(progress.confirmed, "confirmed sentence")} in ${progress.path}.`);
}

$("gold-sentence").onkeydown = (event) => {
  const onButton = event.target !== event.currentTarget && ["Enter", " "].includes(event.key);
  if (event.ctrlKey || event.metaKey || event.altKey || onButton) return;
  const action = KEYS[event.key] ?? (event.key.length === 1 && (() => type(event.key.toLowerCase())));
  if (!action) return;
  event.preventDefault();
  acting(action)();
};
$("gold-add").onclick = () => add($("gold-text").value, "the text").then(() => ($("gold-text").value = ""));
$("gold-corpus").onclick = () => add(undefined, "the corpus");
$("gold-open").onclick = () => $("gold-file").click();
$("gold-file").onchange = addFile;
$("gold-save").onclick = saveGold;
addEventListener("beforeunload", (event) => unsent && event.preventDefault());
