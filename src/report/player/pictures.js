// Lays out the pictures of `coach/picture/data.rs`, which has decided all that they say.

/**
 * @typedef {[string, number]} Pointer
 * @typedef {{ form: string, cells: string[], is_shortened?: boolean, row_labels?: string[], column_labels?: string[], columns?: number, children?: (number | null)[][], depths?: number[], notes?: string[], edges?: [number, number, string][] }} Drawing
 * @typedef {{ is_changed?: boolean, was?: string, written?: number[], read?: number[], new_edges?: number[], pointers?: Pointer[], columns?: Pointer[], window?: number[], has_moved?: boolean }} Emphasis
 */

/** A seek must stay quick however large a value is. */
const MOST = { cells: 120, side: 26, label: 14, item: 60 };
/** What stands before and after a row of cells. */
const ENDS = { stack: ["", "← top"], queue: ["front →", ""], deque: ["front →", "← back"], set: ["{", "}"] };

/** @param {string} text @param {number} most */
const shorten = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
/** @param {string} text */
const aside = (text) => make("span", "aside", text);
/** @param {Emphasis} emphasis @param {number} cell */
const stateOf = ({ written, read }, cell) => (written?.includes(cell) ? "changed" : read?.includes(cell) ? "read" : "");
/** @param {Pointer[] | undefined} pointers @param {number} place */
const namesAt = (pointers, place) => (pointers ?? []).filter(([, at]) => at === place).map(([name]) => shorten(name, MOST.label));
/** An index, or the label that stands for it. @param {string[] | undefined} labels @param {number} at */
const headingAt = (labels, at) => (labels ? shorten(labels[at] || "\u00a0", MOST.label) : at);
/** @param {Emphasis} emphasis */
const focusOf = ({ written, read }) => written?.[0] ?? read?.[0];

/** Up to `most` indices below `length`, among them `focus`. @param {number} length @param {number} focus @param {number} most */
function indicesAround(length, focus, most) {
  const start = focus < most ? 0 : Math.max(Math.min(focus - Math.floor(most / 2), length - most), 0);
  return range(Math.min(length, most)).map((at) => start + at);
}

/** @param {Drawing} drawing @param {Emphasis} emphasis */
function drawRow({ form, cells, column_labels }, emphasis) {
  const each = form === "map" ? 2 : 1;
  const [length, { pointers, window }] = [cells.length / each, emphasis];
  const focus = focusOf(emphasis) ?? each * (pointers?.[0][1] ?? (form === "stack" ? length : 0));
  const indices = indicesAround(length, Math.floor(focus / each), MOST.cells);
  const isNumbered = form === "list" || (pointers && !["set", "chain"].includes(form));
  const slot = (at) => {
    const cell = (at + 1) * each - 1;
    const box = at < length ? make("span", `cell ${stateOf(emphasis, cell)}`, shorten(cells[cell], MOST.item)) : make("span", "cell beyond", " ");
    const key = form === "map" ? make("span", "key", shorten(cells[cell - 1], MOST.item)) : isNumbered || column_labels ? make("span", "index", headingAt(column_labels, at)) : "";
    const names = namesAt(pointers, at).map((name, place) => make("span", "pointer", place ? name : `▲\n${name}`));
    return make("span", `slot ${window && window[0] <= at && at <= window[1] ? "window" : ""}`, key, box, ...names);
  };
  const slots = indices.flatMap((at) => (form === "chain" && at > 0 ? [aside("→"), slot(at)] : [slot(at)]));
  if (indices[0] > 0) slots.unshift(aside("…"));
  if (indices.at(-1) < length - 1) slots.push(aside("…"));
  else if (namesAt(pointers, length).length) slots.push(slot(length));
  const [open, close] = (ENDS[form] ?? ["", ""]).map((text) => text && aside(text));
  const total = indices.length < length ? aside(`of ${grouped(length)}`) : "";
  return make("div", `cells ${form} ${pointers ? "indexed" : ""}`, open, ...slots, close, total);
}

/** @param {Drawing} drawing @param {Emphasis} emphasis */
function drawTable({ cells, columns: width, row_labels, column_labels }, emphasis) {
  const [height, focus] = [Math.ceil(cells.length / width), focusOf(emphasis)];
  const rows = indicesAround(height, focus === undefined ? (emphasis.pointers?.[0][1] ?? 0) : Math.floor(focus / width), MOST.side);
  const columns = indicesAround(width, focus === undefined ? (emphasis.columns?.[0][1] ?? 0) : focus % width, MOST.side);
  const heading = (pointers, labels, at) => make("th", namesAt(pointers, at).length ? "pointed" : "", headingAt(labels, at));
  const pointer = (arrow, names) => make("th", "", names.length ? make("span", "pointer", arrow + names.join(", ")) : "");
  const cell = (at) => make("td", stateOf(emphasis, at), shorten(cells[at] ?? "…", MOST.label));
  const table = make("table", columns.length > 12 ? "dense" : "",
    make("tr", "", make("th", ""), ...columns.map((column) => heading(emphasis.columns, column_labels, column))),
    ...rows.map((row) => make("tr", "", heading(emphasis.pointers, row_labels, row), ...columns.map((column) => cell(row * width + column)), pointer("◀ ", namesAt(emphasis.pointers, row)))),
    emphasis.columns ? make("tr", "under", make("th", ""), ...columns.map((column) => pointer("▲\n", namesAt(emphasis.columns, column)))) : "");
  if (rows.length < height || columns.length < width) table.createCaption().append(aside(`of ${height}×${width}`));
  return table;
}

/**
 * Nodes keep their places through all of `others`, which has this drawing too.
 * @param {Drawing} drawing @param {Emphasis} emphasis @param {Drawing[]} others @returns {(Node | string)[]}
 */
function drawPicture(drawing, emphasis, others = [drawing]) {
  const rest = drawing.is_shortened ? aside(" … too large to keep whole") : "";
  if (drawing.form === "plain" || !drawing.cells.length) {
    const text = drawing.cells[0] ?? (["set", "map"].includes(drawing.form) ? "{}" : "[]");
    return [make("span", emphasis.is_changed ? "text changed" : "text", text), rest, emphasis.was ? aside(` was ${shorten(emphasis.was, 40)}`) : ""];
  }
  const draw = { table: drawTable, tree: drawTree, heap: drawTree, trie: drawTrie, graph: drawGraph }[drawing.form] ?? drawRow;
  return [draw(drawing, emphasis, others.filter(({ form }) => form === drawing.form)), rest];
}
