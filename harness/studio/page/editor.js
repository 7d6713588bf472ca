// The left half: the rule file with its draft and its problems, and the files that it extends.

import { Code, isQuiet } from "./code.js";
import { $, button, choose, counted, fault, fill, h, toast } from "./dom.js";
import { Refusal, ask, call, isWritten, saveAsking, state, trouble } from "./server.js";

// Holds the keystrokes that have not reached the server, in case the page is reloaded just then.
const UNSENT = `unsent ${location.pathname}`;
/** `saved` is the text on the disk, and `sent` is the text that the server has as its draft. */
export const file = { name: "", saved: "", revision: 0, sent: "" };
export const events = new EventTarget();
const announce = (name) => events.dispatchEvent(new Event(name));

const complete = (before) => call("complete", { before }).catch(() => ({ choices: [] }));
export const editor = new Code($("editor"), "Rules", { onEdit, complete });
const inherited = new Code($("inherited"), "Inherited rules");

let known = []; // the latest problems

function onEdit() {
  try {
    sessionStorage.setItem(UNSENT, editor.text);
  } catch {
    sessionStorage.removeItem(UNSENT); // too large: leaving the page then asks first
  }
  showSaved();
  inTurn(() => sendDraft());
  $("toast").hidden = true; // its Undo would now take back something else
  announce("edit");
}

let turn = Promise.resolve();
/** Whatever changes the file or its draft waits for the change before it. */
function inTurn(action) {
  const mine = turn.then(action);
  turn = mine.catch(() => {});
  return mine.then((result) => result); // a new promise, so that a failure that nobody awaits is shown
}

async function sendDraft(evenIfSent = false) {
  const text = editor.text;
  if (text !== file.sent || evenIfSent) {
    const answer = await call("keep", { text, revision: file.revision });
    Object.assign(file, { revision: answer.revision, saved: answer.saved ?? file.saved, sent: answer.other ?? text });
    if (answer.warning) trouble(answer.warning);
    if (answer.other !== undefined) {
      const body = h("p", `${file.name} has been edited in another tab or program. Which text do you want to go on with?`);
      const choices = { mine: "This tab’s", other: "The other one" };
      if ((await choose("Two versions", body, choices)) === "other") editor.replace(answer.other);
      return sendDraft();
    }
  }
  if (editor.text === file.sent) sessionStorage.removeItem(UNSENT);
}

function showSaved() {
  const isSaved = editor.text === file.saved;
  $("saved").textContent = isSaved ? "Saved" : "Unsaved edits";
  $("save").classList.toggle("main", !isSaved);
  document.title = `${isSaved ? "" : "• "}${file.name} – obvious studio`;
}

function take(opened) {
  Object.assign(file, { name: opened.name, saved: opened.saved, revision: opened.revision, sent: opened.text });
  $("own-file").textContent = opened.name;
  $("own-file").title = opened.path;
}

async function offerToCreate(opened) {
  const options = opened.starts.map(([name, about], n) =>
    h("label.start", h("input", { type: "radio", name: "start", value: name, checked: !n }),
      h("span", h("b", name || "nothing"), h("div.muted", about))));
  let problem = null;
  for (;;) {
    const body = [h("p", "This file does not exist yet. What should it start from?"), options, problem];
    if (!(await choose(`Create ${opened.name}`, body, { create: "Create" }, { mustAnswer: true }))) continue;
    try {
      return await call("create", { start: document.querySelector("dialog :checked").value });
    } catch (error) {
      problem = fault(error);
    }
  }
}

export async function open() {
  let opened = await call("open");
  if (!opened.exists) opened = await offerToCreate(opened);
  const unsent = sessionStorage.getItem(UNSENT);
  take(opened);
  editor.open(opened.saved);
  const draft = unsent ?? opened.text;
  if (draft !== opened.saved) {
    editor.replace(draft);
    toast("Your unsaved edits are as you left them. ", button("Undo them", undo));
  }
  showSaved();
  return opened;
}

async function reopen(discard) {
  const before = editor.text, opened = await call("open", { discard });
  if (editor.text !== before || opened.revision === file.revision) return;
  take(opened);
  editor.replace(opened.text);
  showSaved();
  announce("edit");
}

export const save = () => inTurn(async () => {
  await sendDraft(true);
  const { sent: text, revision } = file;
  if (await saveAsking("save", { revision }, "Load the disk’s (Undo brings mine back)", () => reopen(true))) {
    file.saved = text;
    showSaved();
    announce("edit");
  }
});

/** Let the server add something to the text, and go to it. */
export async function insert(name, given, done) {
  await state.measuring;
  const text = editor.text, edit = await ask(name, { ...given, text });
  if (editor.text !== text) throw new Refusal({ cause: "The text changed meanwhile.", advice: "Try again." });
  editor.replace(edit.text);
  goTo({ line: edit.line });
  toast(done, " ", button("Undo", undo));
}

function undo() {
  showOwn(true);
  editor.undo();
  $("toast").hidden = true;
}

function showOwn(own) {
  $("editor").hidden = !own;
  $("inherited").hidden = $("inherited-bar").hidden = own;
  $("own-file").ariaPressed = own;
  $("other-file").ariaPressed = !own;
}

export const copyIn = (rule) =>
  insert("copy_rule", { rule }, `${rule} is now in your file, and replaces the inherited one.`);

/** Show a line of this file, or of the inherited `file`. It takes a rule, a definition or a problem. */
export async function goTo({ file: path, line, id, cause: isProblem }) {
  if (path) {
    const { name, text } = await call("source", { text: isProblem ? editor.text : state.good, file: path });
    inherited.open(text);
    inherited.mark(known.filter((problem) => problem.file === path));
    Object.assign($("other-file"), { textContent: name, hidden: false });
    fill($("inherited-bar"), h("span", "Inherited, and only for reading."), h("span.gap"),
      isWritten(id) && button(`Copy ${id} to change it`, () => copyIn(id), "main"));
  }
  showOwn(!path);
  (path ? inherited : editor).goTo(line);
}

/** A rule's id, as a link to its line. */
export function ruleLink(id) {
  const rule = () => state.rules.find((rule) => rule.id === id);
  const onclick = async (event) => {
    event.preventDefault();
    await state.checking;
    return rule() ? goTo(rule()) : toast(`There is no rule ${id} now.`);
  };
  return h("a.rule", { href: "#", onclick, title: "Go to this rule" }, id);
}

export function showProblems({ problems, rules, examples, loads }, openStory) {
  known = problems;
  for (const problem of problems.filter((problem) => problem.example)) {
    problem.action = ["Show why", () => openStory(problem.example, problem.id)];
  }
  editor.mark(problems.filter((problem) => problem.line && !problem.file));
  const count = (kind) => problems.filter((problem) => problem.kind === kind).length;
  const verdict = loads
    ? `${counted(rules.length, "rule")}, ${counted(examples, "example")}, ${count("failure") || "none"} failing` +
      (count("note") ? `, ${counted(count("note"), "note")}.` : ".")
    : `${counted(count("error"), "mistake")}. ` +
      (state.good === null ? "Results will show once the file loads." : "The results are from the last version that worked.");
  fill($("verdict"), h(`span.${!loads || count("failure") ? "bad" : "good"}`, verdict));
  fill($("problems"), problems.toSorted((a, b) => Boolean(a.file) - Boolean(b.file)).map((problem) => h(`li.${problem.kind}`,
    problem.line > 0 && button(problem.where, () => goTo(problem), "link"), " ", problem.cause,
    (!problem.line || isQuiet(problem)) && h("span.muted", " ", problem.advice))));
}

$("save").onclick = save;
$("undo").onclick = undo;
$("own-file").onclick = () => showOwn(true);
$("other-file").onclick = () => showOwn(false);
// With nothing unsaved, follow what another program or tab has done meanwhile.
addEventListener("focus", () => file.name && editor.text === file.saved && inTurn(() => reopen(false)));
addEventListener("beforeunload", (event) => {
  const isAtRisk = !$("trouble").hidden || sessionStorage.getItem(UNSENT) === null;
  if (editor.text !== file.sent && isAtRisk) event.preventDefault();
});
