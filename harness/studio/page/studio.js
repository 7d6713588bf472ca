// Ties the page together: each pause in typing measures the rules, and refreshes what is in sight.

import { $, afterPause, counted, fault, fill, h } from "./dom.js";
import { editor, events, file, open, save, showProblems } from "./editor.js";
import { listRules, search, trySentence } from "./finding.js";
import { events as goldEvents, refreshGold, saveGold } from "./gold.js";
import { showChanges, showErrors, showScore } from "./results.js";
import { call, state } from "./server.js";
import { closeStory, openStory, refreshStory } from "./story.js";

const REFRESH = { search, try: trySentence, rules: listRules, gold: refreshGold };
const SLOW_MILLISECONDS = 2000;
const SLOW = "Still running these rules. You can go on typing: a new edit stops this run.";
// Checks wait for a longer pause: a half-typed line is no mistake, and messages make the text jump.
const PATIENCE_MILLISECONDS = 400;
const tabs = [...document.querySelectorAll("[role=tab]")];
let panel, corpus = null, lateComparison = null;
const refreshPanel = () => state.good !== null && REFRESH[panel]?.();

function openPanel(name) {
  if (panel !== name) closeStory();
  panel = name;
  for (const tab of tabs) {
    tab.ariaSelected = tab.dataset.panel === name;
    $(tab.dataset.panel).hidden = tab.dataset.panel !== name;
  }
  history.replaceState(null, "", `#${name}`);
  $(name).querySelector("input[type=search], #sentence")?.focus();
  return refreshPanel();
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

const pause = (milliseconds) => new Promise((end) => setTimeout(end, milliseconds));
const refresh = () => Promise.allSettled([refreshPanel(), refreshStory()]);

/** Show a text's results. If there are none, say why. */
async function measure(text, signal) {
  const given = { text, on_gold: state.onGold }, measuring = call("measure", given, signal);
  // Each edit is compared with the saved rules, so let the server's second process run those too.
  if (text === file.saved) call("measure", given, signal).catch(() => {});
  let found;
  try {
    found = await measuring;
  } catch (refusal) {
    signal.throwIfAborted();
    return refusal;
  }
  const showBoth = (compared) => {
    signal.throwIfAborted();
    showScore({ ...found, ...compared }, () => openPanel("changes"));
    showChanges({ ...found, ...compared });
  };
  const noChanges = "The saved file does not run, so there is nothing to compare with. Save these rules to start afresh.";
  const comparing = call("compare", { ...given, saved: file.saved }, signal).catch(() => ({ noChanges }));
  const compared = await Promise.race([comparing, pause(PATIENCE_MILLISECONDS)]);
  showBoth(compared ?? { noChanges: "Still running the saved rules…" });
  lateComparison = compared ? null : comparing.then(showBoth);
  state.good = text;
  corpus = found.corpus;
  showCorpus();
  await call("errors", given, signal).then((more) => showErrors({ ...found, ...more }), (error) => {
    signal.throwIfAborted();
    fill($("errors"), fault(error));
  });
  return null;
}

/** A text's problems. Rules may load, and yet meet with a `refusal` on this corpus. */
async function check(text, refusal, signal) {
  const checked = await call("check", { text }, signal);
  if (!refusal) Object.assign(state, { rules: checked.rules, names: checked.names, defined: checked.defined });
  return refusal && checked.loads ? { problems: [{ kind: "error", ...refusal }] } : checked;
}

/** Scores come first, since they are what the author waits for, and then the checks. */
async function update() {
  state.run.abort();
  const { signal } = (state.run = new AbortController()), text = editor.text, isFirst = state.good === null;
  const isLatest = () => !signal.aborted && editor.text === text, ids = () => state.rules.map(({ id }) => id).join();
  const patience = pause(PATIENCE_MILLISECONDS), idsBefore = ids();
  const measured = measure(text, signal);
  const checked = measured.then(async (refusal) => {
    // A draft with a mistake in it has no results of its own, so it starts with the saved file's.
    if (refusal && isFirst && text !== file.saved) await check(file.saved, await measure(file.saved, signal), signal);
    if (!isFirst) await patience;
    return check(text, refusal, signal);
  });
  state.checking = checked.catch(() => {});
  state.measuring = isFirst ? state.checking : measured.catch(() => {});
  document.body.ariaBusy = "true";
  const slow = setTimeout(() => fill($("verdict"), SLOW), SLOW_MILLISECONDS);
  const refusal = await measured.finally(() => clearTimeout(slow));
  document.body.classList.toggle("stale", Boolean(refusal));
  const refreshed = !refusal && !isFirst && refresh();
  const problems = await checked.catch((error) => (signal.aborted ? Promise.reject(error) : { problems: [{ kind: "error", ...error }] }));
  if (isLatest()) showProblems(problems, openStory);
  await Promise.all([refreshed, !refusal && lateComparison]);
  if (ids() !== idsBefore || isFirst || panel === "rules") await refresh();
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
