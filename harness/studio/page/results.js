// The score, the errors with their suggestions, and what has changed since the last save.

import { $, button, counted, fill, h, number, tag } from "./dom.js";
import { file, insert, ruleLink } from "./editor.js";
import { ask, show } from "./server.js";
import { line } from "./story.js";

const FIGURES = [
  ["accuracy", "Accuracy", 1, "Words that get the right tag and no other"],
  ["missing_role", "Missing role", -1, "Words that lack their right tag"],
  ["wrong_extra", "Wrong extra", -1, "Words that have a wrong tag"],
  ["rebalanced", "Rebalanced", 1, "The share of the work above the zero level that these rules do"],
];
const percent = (share) => (share === null ? "–" : `${(100 * share).toFixed(2)}%`.replace("-", "−"));
const signed = (gap) => `${gap > 0 ? "+" : "−"}${Math.abs(100 * gap).toFixed(2)}`;

export function showScore({ score, saved, changes }, openChanges) {
  const figure = ([key, name, better, title]) => {
    const gap = score?.[key] != null && saved?.[key] != null ? score[key] - saved[key] : 0;
    if (key === "rebalanced" && score) {
      title = score.baseline ? `${title}. That level is ${percent(score.zero_level)}, from ${score.baseline}` : "This corpus is too small for a zero level";
    }
    return h("div.figure", { title }, h("small", name), h("b", { id: key }, percent(score?.[key] ?? null)),
      gap !== 0 && h(`span.${gap * better > 0 ? "good" : "bad"}`, signed(gap)));
  };
  const count = (kind, colour) => h(`b.${changes[kind].words ? colour : "muted"}`, { id: `${kind}-count` }, `${number(changes[kind].words)} ${kind}`);
  fill($("score"), score && FIGURES.map(figure), changes &&
    h("button.figure", { onclick: openChanges, title: "See these words" }, h("small", "Since the last save"),
      score ? [count("fixed", "good"), count("broken", "bad")] : count("changed", "")));
}

/** A group's first sentences, and a button that fetches more. */
export function sentences(lines, total, fetchMore, after = () => []) {
  const list = h("ul.lines", lines.map((one) => line(one, ...after(one))));
  const left = () => total - list.children.length;
  const more = button("", async () => {
    list.append(...(await fetchMore(list.children.length)).map((one) => line(one, ...after(one))));
    label();
  }, "link");
  const label = () => Object.assign(more, { textContent: `${number(left())} more…`, hidden: left() <= 0 });
  label();
  return [list, more];
}

function group(kind, found, heading, ...actions) {
  const fetchMore = (skip) => ask("lines", { kind, key: found.key, skip, saved: file.saved });
  const [list, more] = sentences(found.lines, found.words, fetchMore);
  return h("article.group", h("div.row", h("b.count", number(found.words)), heading, h("span.gap"), actions), list, more);
}

const unlisted = (count) => count > 0 && h("p.muted", `${counted(count, "more word")} in smaller groups.`);

function suggestion(found) {
  const side = (kind, colour, verb, noun = "word") => found[kind].words > 0 &&
    h("details", h(`summary.${colour}`, `${verb} ${counted(found[kind].words, noun)}`),
      h("ul.lines", found[kind].lines.map((one) => line(one, h("small.muted", "gold"), tag(one.gold)))));
  const accept = () => insert("add_rule", { rule: found.text }, "The rule is now in your file.");
  return h("div.suggestion", button("Accept", accept, "main"), h("pre", found.text), side("fixed", "good", "Fixes"),
    side("broken", "bad", "Breaks") || h("div.muted", "Breaks none"), side("mistagged", "bad", "Guesses wrongly on", "untagged word"));
}

function errorGroup(found) {
  const suggested = h("div.suggestions");
  const suggest = () => {
    fill(suggested, h("p.muted", "Looking for rules…"));
    return show(suggested, "suggest", { key: found.key }, (rules) =>
      rules.length ? rules.map(suggestion) : h("p.muted", "No simple rule was found that helps more of these words than it harms."));
  };
  const heading = h("span", found.given ? ["tagged ", tag(found.given, "bad")] : "left untagged",
    found.rule && [" by ", ruleLink(found.rule)], ", should be ", tag(found.gold, "good"));
  const article = group("errors", found, heading, button("Suggest rules", suggest, "small"));
  article.append(suggested);
  return article;
}

export function showErrors({ errors, score, notes }) {
  const lead = !score ? "This text has no gold tags, so there are no errors to count. Changes shows what an edit does, and Make gold adds tags."
    : !errors.words ? "No word is wrong."
    : [h("b", `${counted(errors.words, "word")} ${errors.words === 1 ? "is" : "are"} wrong.`), " Click a word to see why, or ask for a rule that fixes a group."];
  fill($("errors"), h("p.lead", lead), notes.map((note) => h("p.notice", note)), errors.groups.map(errorGroup), unlisted(errors.unlisted));
}

export function showChanges({ changes, score, noChanges }) {
  const titles = { broken: "Broken", fixed: "Fixed", changed: score ? "Changed, but neither fixed nor broken" : "Changed", recast: "Another role, with the same tag" };
  const heading = (kind, { old, given, gold, rule }) => h("span",
    tag(old, kind === "broken" ? "good" : ""), " → ", tag(given, { fixed: "good", broken: "bad" }[kind]),
    rule && (rule.startsWith("not ") ? [" now that ", ruleLink(rule.slice(4)), " does not fire"] : [" by ", ruleLink(rule)]),
    kind === "changed" && gold && [", should be ", tag(gold, "good")]);
  const sections = Object.entries(titles).filter(([kind]) => changes?.[kind]?.words).map(([kind, title]) =>
    h(`section.${kind}`, h("h2", `${title}: ${counted(changes[kind].words, "word")}`),
      changes[kind].groups.map((found) => group(kind, found, heading(kind, found))), unlisted(changes[kind].unlisted)));
  const nothing = noChanges ?? "No tag has changed since the last save. Edit a rule, and the words that it fixes and breaks show here.";
  fill($("changes"), sections.length ? sections : h("p.lead", nothing));
}
