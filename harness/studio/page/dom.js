// The parts that every panel is made of. Text only ever enters the page as text nodes.

export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** An element, as in h("button.main", {onclick}, "Save"). Empty children are left out. */
export function h(kind, ...children) {
  const [name, ...classes] = kind.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  element.append(...present(children));
  return element;
}

export const fill = (element, ...children) => element.replaceChildren(...present(children));
export const button = (text, onclick, kind = "") => h(`button.${kind}`, { onclick }, text);
export const number = (count) => count.toLocaleString("en");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const tag = (name, kind = "") => h(`span.tag.${name ? kind : "none"}`, name || "no tag");
export const fault = ({ cause, excerpt, advice }) => h("div.fault", h("b", cause), excerpt && h("pre", excerpt), advice && h("div", advice));

/** A function that runs `action` once its calls have paused. */
export function afterPause(action, milliseconds = 120) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}

let toastTimer;
export function toast(...content) {
  fill($("toast"), content);
  $("toast").hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), 7000);
}

/** Ask a question. The answer is the key of the chosen button, or "" if it is dismissed. */
export function choose(title, body, choices, { mustAnswer = false } = {}) {
  const dialog = document.querySelector("dialog");
  const buttons = Object.entries(choices).map(([key, text], n) =>
    h(`button.${n ? "" : "main"}`, { onclick: () => dialog.close(key), autofocus: !n }, text));
  fill(dialog, h("h2", title), body, h("div.row", buttons));
  dialog.returnValue = "";
  dialog.oncancel = (event) => mustAnswer && event.preventDefault();
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue)));
}
