// What the error browser is built from. Users' text is only ever set as text.

const byId = (id) => document.getElementById(id);
const number = (n) => n.toLocaleString("en");
const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const button = (onclick, properties, ...children) =>
  make("button", { type: "button", onclick, ...properties }, ...children);

// A long label, such as a list of features, may break after each of its parts.
const breakable = (label) => label.split(/(?<=[|¦])/).flatMap((part, n) => (n ? [make("wbr", {}), part] : [part]));

const headingRow = (...names) => make("tr", {}, ...names.map((name) => make("th", { scope: "col" }, name)));

// Tab enters a table once, and the arrow keys move among its buttons.
function oneTabStop(table, first = table.querySelector("button")) {
  const buttons = [...table.querySelectorAll("button")];
  const stopAt = (stop) => buttons.forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  stopAt(first);
  table.onkeydown = (event) => {
    const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
    const step = steps[event.key];
    let cell = event.target.closest("td, th");
    if (!step || !cell || event.altKey || event.metaKey) return; // with those, an arrow is Back
    event.preventDefault();
    do {
      cell = table.rows[cell.parentElement.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]];
    } while (cell && !cell.querySelector("button"));
    if (!cell) return;
    stopAt(cell.querySelector("button"));
    cell.querySelector("button").focus();
  };
}

function fill(table, rows) {
  table.replaceChildren(...rows);
  oneTabStop(table);
}
