// The panels that answer what is typed in them: search, a sentence, and the list of rules.

import { $, afterPause, button, counted, fill, h, number, tag } from "./dom.js";
import { copyIn, goTo, insert, ruleLink } from "./editor.js";
import { sentences } from "./results.js";
import { ask, clear, isWritten, show, state } from "./server.js";
import { openStory, tagged } from "./story.js";

export function search() {
  const asked = { pattern: $("pattern").value.trim(), wrong: $("only-wrong").checked };
  $("pattern-help").hidden = Boolean(asked.pattern);
  if (!asked.pattern) return clear($("matches"));
  return show($("matches"), "search", asked, (found) => {
    const role = h("select", { id: "role", ariaLabel: "Role" },
      Object.keys(state.names.roles).map((name) => h("option", { value: name, selected: name === found.role }, name)));
    const makeRule = () => insert("rule_from_search", { pattern: asked.pattern, role: role.value }, "The search is now a rule.");
    const canBeRule = !/(?<![\w-])gold\(/.test(asked.pattern); // a rule cannot see gold tags
    const fetchMore = async (skip) => (await ask("search", { ...asked, skip })).lines;
    const after = (one) => (one.wrong ? [tag(one.given, "bad"), h("small.muted", "should be"), tag(one.gold, "good")] : [tag(one.given)]);
    return [
      h("p.lead", h("b", counted(found.words, "word")), found.gold.length > 0 && ". Gold tags: ",
        found.gold.map(([name, count]) => h("span.tally", tag(name), ` ${number(count)} `))),
      canBeRule && h("div.row.offer", "Give these words the role", role, button("Make it a rule", makeRule, "main")),
      sentences(found.lines, found.words, fetchMore, after),
    ];
  });
}

export function trySentence() {
  const sentence = $("sentence").value;
  if (!sentence.trim()) return clear($("tried"));
  return show($("tried"), "tagged", { sentence }, (words) =>
    [tagged(words, (position) => openStory({ sentence, position })), h("p.muted", "Click a word to see why it has its role.")]);
}

const SHOWN_RULES = 300;
const KINDS = { roles: "Roles", groups: "Groups of roles", lists: "Word lists", patterns: "Named patterns" };

export function listRules() {
  const wanted = $("filter").value.trim().toLowerCase();
  const fits = (item) => Object.values(item).join(" ").toLowerCase().includes(wanted);
  const rules = state.rules.filter(({ id, match, why, action }) => fits({ id, match, why, action }));
  const names = ([kind, title]) => {
    const found = Object.keys(state.defined[kind] ?? {}).map((name) => [name, state.names[kind][name]]).filter(fits);
    return found.length > 0 && h("details", { open: Boolean(wanted) }, h("summary", `${title} (${found.length})`),
      h("dl.names", found.map(([name, about]) => [h("dt", button(name, () => goTo(state.defined[kind][name]), "link")), h("dd", about)])));
  };
  const entry = (rule) => h("li.group",
    h("div.row", ruleLink(rule.id), h("span.muted", rule.where), h("span.gap"),
      rule.file && isWritten(rule.id) && button("Copy to my file", () => copyIn(rule.id), "small")),
    rule.why && h("div", rule.why), h("code.clipped", `${rule.match}  ⇒  ${rule.action}`));
  fill($("listing"), Object.entries(KINDS).map(names),
    h("h2", `${counted(rules.length, "rule")}, in the order that they run`), h("ul.plain", rules.slice(0, SHOWN_RULES).map(entry)),
    rules.length > SHOWN_RULES && h("p.muted", "Type in the filter to reach the rest."));
}

$("pattern").oninput = $("only-wrong").onchange = afterPause(search, 250);
$("sentence").oninput = afterPause(trySentence);
$("filter").oninput = listRules;
for (const example of $("pattern-help").querySelectorAll("button")) {
  example.onclick = () => {
    $("pattern").value = example.textContent;
    return search();
  };
}
