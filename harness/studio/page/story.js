// A word's story, which tells what each rule did to it, and the sentences whose words open it.

import { $, h, tag } from "./dom.js";
import { insert, ruleLink } from "./editor.js";
import { clear, isWritten, show, state } from "./server.js";

/** The word is at a `position` in the corpus, or in a `sentence`: typed, a list, or an `is_example`. */
let chosen = null, whyNot = "";
let opener = null; // gets the focus back
const NEIGHBOURS = 3;

export function openStory(word, rule = whyNot) {
  [chosen, whyNot] = [word, rule];
  $("story").hidden = false;
  const isByKeyboard = document.activeElement.matches(":focus-visible");
  if (!$("story").contains(document.activeElement)) opener = document.activeElement;
  if (isByKeyboard) $("story").focus();
  return refreshStory();
}

export function closeStory() {
  chosen = null;
  if ($("story").contains(document.activeElement)) opener.focus();
  $("story").hidden = true;
  clear($("story"));
}

export function refreshStory() {
  if (!state.rules.some((rule) => rule.id === whyNot)) whyNot = "";
  if (chosen) return show($("story"), "story", { word: chosen, why_not: whyNot }, story);
}

/** A corpus sentence with one word marked. */
export function line({ words, first, at, cut, place }, ...after) {
  const word = (text, n) =>
    h(`button.word.${n === at ? "marked" : ""}`, { onclick: () => openStory({ position: first + n }), tabIndex: n === at ? 0 : -1 }, text);
  const text = h("span.text", { dir: "auto", title: place }, cut[0] && "… ", words.map((text, n) => [word(text, n), " "]), cut[1] && "…");
  return h("li.line", text, after.length > 0 && h("span.after", after));
}

/** Words with their roles beneath them: all of them, or those around the word `at`. */
export function tagged(words, open, at) {
  const chip = ({ word, roles, wrong }, n) => {
    const onclick = () => open(n), beyond = at === undefined ? 0 : Math.abs(n - at) - NEIGHBOURS;
    if (beyond > 0) return beyond === 1 && h("button.chip", { onclick, title: word }, "…");
    const kind = `button.chip.${n === at ? "marked" : ""}.${wrong ? "wrong" : ""}`;
    return h(kind, { onclick }, h("span", word), h("small", roles || "–"));
  };
  return h("div.tagged", { dir: "auto" }, words.map(chip));
}

function asExample(rule, key, text) {
  const title = key === "examples" ? "The rule must tag this word so" : "The rule must leave this word alone";
  const onclick = () => insert("add_example", { word: chosen, rule, key }, `Added to the ${key} of ${rule}.`);
  return isWritten(rule) && h("button.small", { onclick, title }, text);
}

function story({ sentence, first, at, word, gold, place }) {
  const { wrong } = sentence[at];
  const step = (change) => h("li",
    h("div.row", ruleLink(change.id),
      h("span", change.action === "bracket" ? `bracket ${change.targets[0]}` : [change.before || "untagged", " → ", h("b", change.after)]),
      h("span.gap"), asExample(change.id, "examples", "+ example"), asExample(change.id, "not-examples", "+ not-example")),
    change.why && h("div", change.why),
    change.cases.map(({ number, why }) => h("div", h("span.muted", `Case ${number}`), why && `: ${why}`)),
    h("div.muted", "Matched ", h("code", change.matched)));
  const onchange = async (event) => {
    whyNot = event.target.value;
    await refreshStory();
    $("why-not")?.focus();
    $("reason")?.scrollIntoView({ block: "nearest" });
  };
  const choices = state.rules.map(({ id }) => h("option", { value: id, selected: id === whyNot }, id));
  return [
    h("div.row.heading", h("h2", word.word), word.tags ? ["is tagged", tag(word.tags, wrong ? "bad" : gold ? "good" : "")] : "has no tag",
      wrong && [" and should be", tag(gold, "good")], h("span.gap"), h("span.muted", place),
      h("button.small", { onclick: closeStory, ariaLabel: "Close the story" }, "✕")),
    tagged(sentence, (n) => openStory({ ...chosen, position: first + n }), at),
    word.rules.length ? h("ol.steps", word.rules.map(step)) : h("p", "No rule changed this word."),
    h("label.row", "Ask why a rule did not fire:",
      h("select", { id: "why-not", onchange }, h("option", { value: "" }, "choose a rule"), choices)),
    word.why_not && h("p", { id: "reason" }, ruleLink(whyNot), " ", word.why_not, " ", asExample(whyNot, "examples", "+ example")),
  ];
}

$("looking").addEventListener("keydown", ({ key }) => key === "Escape" && closeStory());
