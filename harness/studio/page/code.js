// CodeMirror, set up for rule files.

import * as CM from "./codemirror/index.js";
import { button, h } from "./dom.js";

const yaml = await CM.languages.find((language) => language.name === "YAML").load();
const PATTERN_PARTS = /"(?:\\.|[^"\\])*"|([<>])|([\w-]+(?=\())|(?<![\w-])(and|or|not)(?![\w-])/g;
const PATTERN_MARKS = ["mark", "test", "word"].map((part) => CM.Decoration.mark({ class: `pattern-${part}` }));

const PASSING_MILLISECONDS = 60_000;

const COLOURS = CM.HighlightStyle.define(
  CM.defaultHighlightStyle.specs.map((spec) => ({ ...spec, color: { "#940": "#667085", "#00c": "#0b4f9e" }[spec.color] ?? spec.color })));

/** To YAML a pattern is plain text, so its parts are coloured here. */
function patternColours(view) {
  const found = [], text = (node) => view.state.sliceDoc(node.from, node.to);
  const keyOf = (pair) => (pair?.name === "Pair" ? text(pair.firstChild) : "");
  CM.syntaxTree(view.state).iterate({
    ...view.viewport,
    enter({ node }) {
      if (!/^(match|unless)$/.test(keyOf(node)) && keyOf(node.parent?.parent) !== "patterns") return;
      const value = node.lastChild, start = (value.getChild("BlockLiteralContent") ?? value).from + (value.name === "QuotedLiteral");
      for (const part of view.state.sliceDoc(start, value.to).matchAll(PATTERN_PARTS)) {
        const mark = PATTERN_MARKS[part.slice(1).findIndex(Boolean)];
        if (mark) found.push(mark.range(start + part.index, start + part.index + part[0].length));
      }
      return false;
    },
  });
  return CM.Decoration.set(found, true);
}

/** A wrapped line goes on to the right of its indent, or it would seem to stand at the margin. */
function hangingIndents(view) {
  const found = [];
  for (let at = view.viewport.from; at < view.viewport.to; ) {
    const line = view.state.doc.lineAt(at), hang = line.text.match(/^[ -]*/)[0].length + 2;
    const style = `padding-left: calc(${hang}ch + 6px); text-indent: -${hang}ch`;
    found.push(CM.Decoration.line({ attributes: { style } }).range(line.from));
    at = line.to + 1;
  }
  return CM.Decoration.set(found);
}

class Message extends CM.WidgetType {
  constructor(problem) {
    super();
    this.problem = problem;
  }
  eq(other) {
    return JSON.stringify(other.problem) === JSON.stringify(this.problem);
  }
  toDOM() {
    const { kind, cause, advice, action } = this.problem;
    const content = [action && button(...action, "small"), h("b", cause), advice && h("div", advice)];
    return h("div.message-room", h(`div.message.${kind}`, content));
  }
}

/** Decorations that are set from outside, and move with the text. */
function decorations() {
  const set = CM.StateEffect.define();
  const field = CM.StateField.define({
    create: () => CM.Decoration.none,
    update: (old, change) => change.effects.find((effect) => effect.is(set))?.value ?? old.map(change.changes),
    provide: (self) => CM.EditorView.decorations.from(self),
  });
  return { field, set: (view, ranges) => view.dispatch({ effects: set.of(CM.Decoration.set(ranges, true)) }) };
}
const problemMarks = decorations(), lineMark = decorations();

/** A note need never be mended, so its message is listed below the text and not inside it. */
export const isQuiet = (problem) => problem.kind === "note" && !problem.example;

// Python counts characters, and JavaScript counts UTF-16 units.
const units = (text, characters) => [...text].slice(0, characters).join("").length;

export class Code {
  /** With no `onEdit`, the text can only be read. */
  constructor(parent, label, { onEdit, complete } = {}) {
    this.extensions = [
      CM.basicSetup,
      yaml,
      CM.keymap.of([{ key: "Tab", run: acceptCompletion }, CM.indentWithTab]),
      CM.syntaxHighlighting(COLOURS),
      CM.EditorView.lineWrapping,
      CM.EditorView.contentAttributes.of({ "aria-label": label }),
      [patternColours, hangingIndents].map((decorate) => CM.EditorView.decorations.of(decorate)),
      CM.EditorState.readOnly.of(!onEdit),
      CM.EditorView.updateListener.of((update) => update.docChanged && onEdit?.()),
      // A bracket or a quote that closed itself would surprise someone who does not program.
      CM.Prec.highest(CM.EditorState.languageData.of(() => [{ closeBrackets: { brackets: [] } }])),
      complete ? yaml.language.data.of({ autocomplete: (context) => completions(context, complete) }) : [],
      problemMarks.field,
      lineMark.field,
    ];
    this.view = new CM.EditorView({ parent, extensions: CM.EditorView.editable.of(false) });
    // Tab indents. But whoever arrives by Tab may be passing through, and can until another key.
    addEventListener("keydown", ({ key }) => key === "Tab" && !this.view.hasFocus && this.view.setTabFocusMode(PASSING_MILLISECONDS));
    parent.addEventListener("pointerdown", () => this.view.setTabFocusMode(false));
  }

  get text() {
    return this.view.state.doc.toString().toWellFormed();
  }

  /** Start afresh, with nothing to undo. */
  open(doc) {
    this.view.setState(CM.EditorState.create({ doc, extensions: this.extensions }));
  }

  /** Change the text in one step that can be undone. */
  replace(text) {
    const old = this.text, most = Math.min(old.length, text.length);
    let from = 0, kept = 0;
    while (from < most && old[from] === text[from]) from++;
    while (kept < most - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    this.view.dispatch({ changes, annotations: CM.isolateHistory.of("full") });
  }

  undo() {
    CM.undo(this.view);
  }

  line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  goTo(number) {
    const line = this.line(number);
    this.view.setTabFocusMode(false);
    const effects = CM.EditorView.scrollIntoView(line.from, { y: "center" });
    this.view.dispatch({ selection: { anchor: line.to }, effects });
    lineMark.set(this.view, [CM.Decoration.line({ class: "arrived" }).range(line.from)]);
    this.view.focus();
  }

  /** Underline each problem, and write its message below its line. */
  mark(problems) {
    problemMarks.set(this.view, problems.flatMap((problem) => {
      const line = this.line(problem.line), start = Math.max(problem.column - 1, 0);
      let from = line.from + units(line.text, start), to = line.from + units(line.text, start + problem.width);
      if (!problem.column || from === to) [from, to] = [line.to - line.text.trimStart().length, line.to];
      const message = CM.Decoration.widget({ widget: new Message(problem), block: true, side: 1 });
      const underline = CM.Decoration.mark({ class: `underlined ${problem.kind}`, attributes: { title: problem.cause } });
      return [!isQuiet(problem) && message.range(line.to), from < to && underline.range(from, to)].filter(Boolean);
    }));
  }
}

/** Tab does what Enter does, while there are completions to choose from. */
const acceptCompletion = (view) => Boolean(view.dom.querySelector(".cm-tooltip-autocomplete")) &&
  CM.runScopeHandlers(view, new KeyboardEvent("keydown", { key: "Enter" }), "editor");

async function completions(context, complete) {
  const { typed, choices } = await complete(context.state.sliceDoc(0, context.pos));
  // Once a name is whole, Enter must start a new line.
  const isHelpful = typed ? !choices.some(({ name }) => name === typed) : context.matchBefore(/[(<]/);
  if (!choices.length || !(isHelpful || context.explicit)) return null;
  const options = choices.map(({ name, about }) => ({ label: name, detail: about }));
  return { from: context.pos - typed.length, options };
}
