// Ties the page together: each pause in typing measures the rules, and refreshes what is in sight.

import { $, afterPause, counted, fill, h } from "./dom.js";
import { editor, events, file, open, save, showProblems } from "./editor.js";
import { listRules, search, trySentence } from "./finding.js";
import { events as goldEvents, refreshGold, saveGold } from "./gold.js";
import { showChanges, showErrors, showScore } from "./results.js";
import { call, state } from "./server.js";
import { closeStory, openStory, refreshStory } from "./story.js";

const REFRESH = { search, try: trySentence, rules: listRules, gold: refreshGold };
const SLOW_MILLISECONDS = 2000;
// A half-typed line is no mistake, and a message that came and went would make the text jump.
const PATIENCE_MILLISECONDS = 400;
const tabs = [...document.querySelectorAll("[role=tab]")];
let panel, corpus = null;
const refreshPanel = () => REFRESH[panel]?.();

function openPanel(name) {
  if (panel !== name) closeStory();
  panel = name;
  for (const tab of tabs) {
    tab.ariaSelected = tab.dataset.panel === name;
    $(tab.dataset.panel).hidden = tab.dataset.panel !== name;
  }
  history.replaceState(null, "", `#${name}`);
  $(name).querySelector("input[type=search], #sentence")?.focus();
  if (state.good !== null) return refreshPanel();
}

function showCorpus() {
  if (!corpus) return;
  const onchange = () => {
    state.onGold = !state.onGold;
    closeStory();
    return update();
  };
  const own = h("label", h("input", { id: "on-gold", type: "checkbox", checked: state.onGold, onchange }), " score on my gold");
  fill($("corpus"), h("span", { title: corpus.name }, `${corpus.name}: ${counted(corpus.words, "word")}`), (state.confirmed > 0 || state.onGold) && own);
}

/** Scores come first, since they are what the author waits for, and then the checks. */
async function measure(text, signal) {
  const given = { text, on_gold: state.onGold };
  let refusal = null;
  const refused = (error) => void (refusal = error);
  const found = await call("measure", { ...given, saved: file.saved }, signal).catch(refused);
  signal.throwIfAborted();
  if (found) showResults(text, found);
  const checked = await call("check", given, signal).catch(refused);
  signal.throwIfAborted();
  if (found && checked) Object.assign(state, { rules: checked.rules, names: checked.names });
  // Rules may load, and yet be refused on this corpus.
  const isExplained = checked && (found || !checked.loads);
  return { found, checked: isExplained ? checked : { problems: [{ kind: "error", ...refusal }] } };
}

function showResults(text, found) {
  state.good = text;
  corpus = found.corpus;
  showCorpus();
  showScore(found, () => openPanel("changes"));
  showErrors(found);
  showChanges(found);
}

/** A draft with a mistake in it has no results of its own, so it starts with the saved file's. */
async function measureOrFallBack(text, signal) {
  const result = await measure(text, signal);
  if (state.good === null && text !== file.saved) await measure(file.saved, signal);
  return result;
}

async function update() {
  state.run.abort();
  const { signal } = (state.run = new AbortController()), text = editor.text, measured = measureOrFallBack(text, signal);
  const isLatest = () => !signal.aborted && editor.text === text;
  const saySlow = () => fill($("verdict"), "Still running these rules. You can go on typing: a new edit stops this run.");
  const slow = setTimeout(saySlow, SLOW_MILLISECONDS);
  document.body.ariaBusy = "true";
  state.measuring = measured.catch(() => {}).then(() => clearTimeout(slow));
  const hadResults = state.good !== null, patience = new Promise((end) => setTimeout(end, PATIENCE_MILLISECONDS));
  const { found, checked } = await measured;
  if (checked.problems.length) await patience;
  if (isLatest()) {
    showProblems(checked, openStory);
    document.body.classList.toggle("stale", !found);
  }
  if (found || !hadResults) await Promise.allSettled([refreshPanel(), refreshStory()]);
  if (isLatest()) document.body.ariaBusy = "false";
}

const updateAfterPause = afterPause(update);
events.addEventListener("edit", () => {
  document.body.ariaBusy = "true";
  updateAfterPause();
});
goldEvents.addEventListener("progress", showCorpus);
goldEvents.addEventListener("mark", () => state.onGold && updateAfterPause());
for (const tab of tabs) tab.onclick = () => openPanel(tab.dataset.panel);
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  return $("gold").contains(event.target) ? saveGold() : save();
});

openPanel(tabs.find((tab) => `#${tab.dataset.panel}` === location.hash)?.dataset.panel ?? "errors");
state.confirmed = (await open()).confirmed;
update();
