// Draws a value as text, cells, a grid, a linked list or a tree, with what changed marked.

/** @typedef {null | boolean | number | string | { words: string } | Value[]} Value */
/** @typedef {{ kind: "plain" | "list" | "tree" | "grid", value: Value, isShortened: boolean }} Shown */

/** A seek must stay quick however large a value is. */
const MOST = { cells: 120, side: 20, levels: 6, characters: 400, label: 12 };
const TREE = { level: 34, node: 22, character: 7.3 };

/** As the website writes it. @param {Value} value @returns {string} */
const written = (value) => (Array.isArray(value) ? `[${value.map(written)}]` : (value?.words ?? JSON.stringify(value)));
/** @param {string} text @param {number} most */
const shorten = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
/** Nothing differs where there is nothing to compare with. @param {Value} value @param {Value | undefined} earlier @param {boolean} compares */
const changeOf = (value, earlier, compares) => (compares && written(value) !== written(earlier) ? "changed" : "");
/** @param {string} text */
const aside = (text) => make("span", "aside", text);

/** Up to `most` indices below `length`, among them `focus`. @param {number} length @param {number} focus @param {number} most */
function indicesAround(length, focus, most) {
  const start = focus < most ? 0 : Math.min(focus - Math.floor(most / 2), length - most);
  return range(Math.min(length, most)).map((at) => start + at);
}

/** @param {Value[]} items @param {Value[] | null} earlier */
const firstChange = (items, earlier) => (earlier ? items.findIndex((item, at) => changeOf(item, earlier[at], true)) : 0);

/** @param {Value[]} items @param {Value[] | null} earlier @param {boolean} isLinked */
function drawCells(items, earlier, isLinked) {
  const indices = indicesAround(items.length, firstChange(items, earlier), MOST.cells);
  const cells = indices.flatMap((at) => {
    const cell = make("span", `cell ${changeOf(items[at], earlier?.[at], earlier)}`, shorten(written(items[at]), MOST.characters));
    if (!isLinked) cell.dataset.index = at;
    return isLinked && at > 0 ? [aside("→"), cell] : [cell];
  });
  if (indices[0] > 0) cells.unshift(aside("…"));
  if (indices.length < items.length) cells.push(aside(` of ${grouped(items.length)}`));
  return make("div", isLinked ? "cells chain" : "cells", ...cells);
}

/** @param {Value[][]} grid @param {Value[][] | null} earlier */
function drawGrid(grid, earlier) {
  const changedRow = Math.max(firstChange(grid, earlier), 0);
  const rows = indicesAround(grid.length, changedRow, MOST.side);
  const columns = indicesAround(grid[0].length, firstChange(grid[changedRow], earlier?.[changedRow]), MOST.side);
  const cell = (row, column) => {
    const value = grid[row][column];
    return make("td", changeOf(value, earlier?.[row]?.[column], earlier), shorten(typeof value === "string" ? value : written(value), MOST.label));
  };
  const table = make("table", "", make("tr", "", make("th", ""), ...columns.map((column) => make("th", "", column))));
  table.append(...rows.map((row) => make("tr", "", make("th", "", row), ...columns.map((column) => cell(row, column)))));
  if (rows.length < grid.length || columns.length < grid[0].length) table.createCaption().append(aside(`of ${grid.length}×${grid[0].length}`));
  return table;
}

/** From the website's notation, in which each pair is the children of the next node. @param {Value[]} slots */
function readTree(slots) {
  const nodes = [];
  slots.forEach((value, at) => {
    if (value === null) return;
    const parent = nodes[(at - 1) >> 1];
    nodes.push({ value, children: [] });
    if (parent) parent.children[(at - 1) % 2] = nodes.at(-1);
  });
  return nodes;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Each node has a column of its own, in order from left to right. @param {Value[]} slots @param {Value[] | null} earlier */
function drawTree(slots, earlier) {
  const [nodes, edges] = [[], []];
  let [right, bottom] = [2, 0];
  const place = (node, old, level) => {
    const isShown = level < MOST.levels;
    const child = (side) => isShown && node.children[side] && place(node.children[side], old?.children[side], level + 1);
    const label = isShown ? shorten(written(node.value), MOST.label) : "…";
    const width = Math.max(TREE.node, label.length * TREE.character + 8);
    const left = child(0);
    const [x, y] = [right + width / 2, 2 + TREE.node / 2 + level * TREE.level];
    right += width + 2;
    bottom = Math.max(bottom, y + TREE.node / 2 + 2);
    for (const end of [left, child(1)]) if (end) edges.push(`M${x} ${y}L${end.x} ${end.y}`);
    const outline = shape("rect", { x: x - width / 2, y: y - TREE.node / 2, width, height: TREE.node, rx: TREE.node / 2 });
    nodes.push(shape("g", { class: changeOf(node.value, old?.value, earlier) }, outline, shape("text", { x, y }, label)));
    return { x, y };
  };
  place(readTree(slots)[0], earlier && readTree(earlier)[0], 0);
  const label = shorten(written(slots), MOST.characters);
  return shape("svg", { width: right, height: bottom, role: "img", "aria-label": label }, shape("path", { d: edges.join("") }), ...nodes);
}

/** `earlier` is what this step replaced, if it changed anything. @param {Shown} shown @param {Shown | null} earlier @param {boolean} isChanged */
function drawValue({ kind, value, isShortened }, earlier, isChanged) {
  const rest = isShortened ? [aside(" … too large to keep whole")] : [];
  if (!Array.isArray(value) || !value.length || (kind === "tree" && value[0] === null)) {
    const text = kind !== "plain" && Array.isArray(value) ? "null" : shorten(written(value), MOST.characters);
    const was = earlier && !Array.isArray(earlier.value) ? [aside(` was ${shorten(written(earlier.value), 40)}`)] : [];
    return [make("span", isChanged ? "text changed" : "text", text), ...rest, ...was];
  }
  const old = Array.isArray(earlier?.value) && earlier.kind === kind ? earlier.value : null;
  const drawing = kind === "tree" ? drawTree(value, old) : kind === "grid" ? drawGrid(value, old) : drawCells(value, old, kind === "list");
  return [drawing, ...rest];
}
