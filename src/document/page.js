"use strict";
// The page is whole without this script. It adds the filter, arrow keys in grids, and copy buttons.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const filter = document.getElementById("filter");

// A card, or a folded diagnosis, is shown or hidden whole.
const wholes = ".card, details[id]";
const units = all(`${wholes}, tbody tr, .list > li, .bars li`)
  .filter((element) => !element.parentElement.closest(wholes))
  .map((element) => ({ element, text: element.textContent.toLowerCase() }));

function applyFilter() {
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  const wanted = new Map();
  for (const { element, text } of units) {
    element.hidden = !words.every((word) => text.includes(word));
    for (let box = element; (box = box.parentElement.closest("section, details, figure, .scroll")); ) {
      wanted.set(box, wanted.get(box) || !element.hidden);
    }
  }
  wanted.forEach((isWanted, box) => (box.hidden = !isWanted));
  const shown = units.filter(({ element }) => !element.hidden).length;
  document.getElementById("matches").value = words.length ? `${shown} of ${units.length} entries match` : "";
  all(".grid").forEach((grid) => setTabStop(grid, grid.querySelector("tr:not([hidden]) a.dot")));
}

// One tab stop a grid, instead of one a run.
function setTabStop(grid, stop) {
  all("a.dot", grid).forEach((dot) => (dot.tabIndex = dot === stop ? 0 : -1));
}

function neighbour(grid, dot, key) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  if (!step) {
    return null;
  }
  const column = dot.closest("td").cellIndex;
  const line = ["ArrowLeft", "ArrowRight"].includes(key)
    ? all("a.dot", dot.closest("tr"))
    : all("tbody tr:not([hidden])", grid).flatMap((row) => all("a.dot", row.cells[column]));
  return line[line.indexOf(dot) + step];
}

function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target) {
    return;
  }
  if (target.closest("[hidden]")) {
    filter.value = "";
    applyFilter();
  }
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
  }
  target.scrollIntoView();
}

function addCopyButton(command) {
  const button = document.createElement("button");
  button.className = "copy";
  button.ariaLabel = "Copy the command";
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(command.textContent);
    button.classList.add("done");
    setTimeout(() => button.classList.remove("done"), 1500);
  });
  command.after(button);
}

for (const grid of all(".grid")) {
  grid.addEventListener("keydown", (event) => {
    const next = event.target.matches(".dot") && !event.altKey && neighbour(grid, event.target, event.key);
    if (next) {
      event.preventDefault();
      setTabStop(grid, next);
      next.focus();
    }
  });
}

const search = document.getElementById("search");
search.hidden = search.dataset.wanted !== "true";
filter.addEventListener("input", applyFilter);
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== filter && !search.hidden) {
    event.preventDefault();
    filter.focus();
  }
});
window.addEventListener("hashchange", reveal);
if (navigator.clipboard) {
  all(".commands code").forEach(addCopyButton);
}
applyFilter();
reveal();
