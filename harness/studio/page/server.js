// Talking to the server, and what the panels share.

import { $, choose, fault, fill, h, toast } from "./dom.js";

/** `good` is the latest text that loaded, which all results on the screen come from.
 * `run` stops all work on one edit, and `measuring` and `checking` end when those parts are done. */
export const state = {
  good: null, run: new AbortController(), measuring: null, checking: null, onGold: false, rules: [], names: {}, defined: {},
};

/** The rules that a lexicon stands for are written nowhere, so they cannot be copied or added to. */
export const isWritten = (id) => Object.hasOwn(state.names.rules ?? {}, id);

export class Refusal extends Error {
  constructor(details) {
    super(details.cause);
    Object.assign(this, details);
  }
}

const GONE = {
  cause: "The studio has stopped.",
  advice: "Start it again: it has your edits up to then. Copy anything that you have typed since.",
};

/** Aborting the `signal` closes the connection, at which the server stops the work. */
export async function call(name, given = {}, signal = null) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(given), signal };
  const response = await fetch(`api/${name}`, request).catch(() => signal?.throwIfAborted());
  if (!response || response.status === 403) {
    trouble(GONE);
    throw new Refusal(GONE);
  }
  if (response.status === 500) throw new Refusal({ cause: "This is a fault in obvious.", advice: "The terminal has the details." });
  const { answer, refused } = await response.json();
  if (refused) throw new Refusal(refused);
  return answer;
}

export function trouble(problem) {
  fill($("trouble"), problem && fault(problem));
  $("trouble").hidden = !problem;
}

/** Ask about the rules that the results come from. If newer rules overtake it, ask again. */
export async function ask(name, given = {}, signal = new AbortController().signal) {
  const { run, measuring } = state;
  await measuring;
  try {
    run.signal.throwIfAborted();
    if (state.good === null) throw new Refusal({ cause: "The rules do not load yet.", advice: "Mend them first." });
    return await call(name, { text: state.good, on_gold: state.onGold, ...given }, AbortSignal.any([run.signal, signal]));
  } catch (error) {
    if (run.signal.aborted && !signal.aborted) return ask(name, given, signal);
    throw error;
  }
}

const asking = new WeakMap();

/** Fill an element from an answer, or with its refusal. This replaces its earlier question. */
export async function show(element, name, given, render) {
  const mine = clear(element, false);
  element.ariaBusy = "true";
  const refused = (error) => (error instanceof Refusal ? fault(error) : Promise.reject(error));
  const content = await ask(name, given, mine.signal).then(render, refused);
  mine.signal.throwIfAborted();
  fill(element, content);
  element.ariaBusy = "false";
}

/** Give up an element's question. */
export function clear(element, empty = true) {
  asking.get(element)?.abort();
  asking.set(element, new AbortController());
  if (empty) fill(element);
  return asking.get(element);
}

/** Save, and if the file has changed on disk ask first. The result is null if nothing was saved. */
export async function saveAsking(name, given, theirs, takeTheirs) {
  try {
    return await call(name, given);
  } catch (error) {
    if (!error.version) throw error;
    const lines = error.changes.filter((line) => !line.startsWith("@@")).slice(0, 200);
    const kinds = { "+": "good", "-": "bad" };
    const body = [
      h("p", `Another program has ${error.version === "gone" ? "deleted" : "changed"} ${error.file} since you opened it:`),
      h("pre.diff", lines.map((line) => h(`div.${kinds[line[0]] ?? ""}`, line))),
    ];
    const choices = { cancel: "Cancel", mine: "Save mine over it", theirs };
    const answer = await choose("The file changed on disk", body, choices);
    if (answer === "mine") return saveAsking(name, { ...given, over: error.version }, theirs, takeTheirs);
    if (answer === "theirs") await takeTheirs();
    return null;
  }
}

addEventListener("unhandledrejection", (event) => {
  const { reason } = event;
  if (reason instanceof Refusal || reason.name === "AbortError") event.preventDefault();
  if (reason instanceof Refusal && reason.cause !== GONE.cause) toast(fault(reason));
});
