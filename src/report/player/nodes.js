// Lays out trees, heaps, tries and graphs.

const NODE = { height: 24, level: 38, character: 7.3, levels: 6, margin: 3 };

/** @typedef {{ x: number, y: number, width: number }} Spot */

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} text */
const nodeWidth = (text) => Math.max(NODE.height, text.length * NODE.character + 10);
/** @param {number} level */
const levelAt = (level) => NODE.margin + NODE.height / 2 + level * NODE.level;

/** @param {Spot} spot @param {string} text @param {string} state */
function drawNode({ x, y, width }, text, state) {
  const outline = shape("rect", { x: x - width / 2, y: y - NODE.height / 2, width, height: NODE.height, rx: NODE.height / 2 });
  return shape("g", { class: state }, outline, shape("text", { x, y }, text));
}

/** It shrinks to fit a narrow panel, but only so far. @param {number} width @param {number} height @param {Drawing} drawing @param {Node[]} parts */
function canvas(width, height, { form, cells }, parts) {
  const label = shorten(`${form}: ${cells.join(", ")}`, 400);
  const picture = shape("svg", { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": label }, ...parts);
  picture.style.minWidth = `${width * 0.7}px`;
  return picture;
}

/** Each node has a column of its own, in order from left to right. @param {Drawing} drawing @param {Emphasis} emphasis */
function drawTree(drawing, emphasis) {
  const { cells, children } = drawing;
  const [nodes, edges, ends] = [[], [], []];
  let [right, deepest] = [NODE.margin, 0];
  const place = (cell, level) => {
    if (cell === null || cell >= cells.length) return null;
    const isShown = level < NODE.levels;
    const child = (side) => isShown && place(children ? children[cell][side] : 2 * cell + 1 + side, level + 1);
    const text = isShown ? shorten(cells[cell], MOST.label) : "…";
    const [left, width] = [child(0), nodeWidth(text)];
    right = Math.max(right, ends[level] ?? 0);
    ends[level] = right + width + 4;
    const spot = { x: right + width / 2, y: levelAt(level), width };
    // Neighbours in this order are on different levels, so they may overlap a little.
    right += width * 0.6 + 4;
    deepest = Math.max(deepest, level);
    for (const end of [left, child(1)]) if (end) edges.push(`M${spot.x} ${spot.y}L${end.x} ${end.y}`);
    nodes.push([spot, drawNode(spot, text, stateOf(emphasis, cell))]);
    return spot;
  };
  place(0, 0);
  const width = Math.max(...nodes.map(([spot]) => spot.x + spot.width / 2)) + NODE.margin;
  return canvas(width, levelAt(deepest) + levelAt(0), drawing, [shape("path", { d: edges.join("") }), ...nodes.map(([, node]) => node)]);
}

/** From left to right, so that each word reads along a line. @param {Drawing} drawing @param {Emphasis} emphasis */
function drawTrie(drawing, emphasis) {
  const { cells, depths, notes } = drawing;
  const [parts, edges, way] = [[], [], []];
  const hasNotes = notes.some(Boolean);
  const pitch = NODE.height + (hasNotes ? 16 : 6);
  // A column is as wide as its widest note.
  const widths = [];
  depths.forEach((depth, cell) => (widths[depth] = Math.max(widths[depth] ?? NODE.level, notes[cell].length * 6.1 + 6)));
  const columnAt = (depth) => widths.slice(0, depth).reduce((sum, it) => sum + it, widths[depth] / 2);
  let line = 0;
  depths.forEach((depth, cell) => {
    if (cell && depth <= depths[cell - 1]) line += 1;
    const spot = (way[depth] = { x: columnAt(depth), y: levelAt(0) + line * pitch, width: nodeWidth(cells[cell]) });
    const from = way[depth - 1];
    if (from) edges.push(`M${from.x} ${from.y}H${spot.x - widths[depth] / 2}V${spot.y}H${spot.x}`);
    parts.push(drawNode(spot, cells[cell], `${stateOf(emphasis, cell)} ${notes[cell] && "noted"}`));
    if (notes[cell]) parts.push(shape("text", { x: spot.x, y: spot.y + NODE.height / 2 + 7, class: "note" }, notes[cell]));
  });
  return canvas(widths.reduce((sum, it) => sum + it), (line + 1) * pitch + NODE.margin, drawing, [shape("path", { d: edges.join("") }), ...parts]);
}

/** On a ring, where no node moves from step to step. @param {Drawing} drawing @param {Emphasis} emphasis */
function drawGraph(drawing, emphasis) {
  const texts = drawing.cells.map((cell) => shorten(cell, MOST.label));
  const widest = Math.max(...texts.map(nodeWidth));
  const radius = Math.max(56, (texts.length * 36) / (2 * Math.PI));
  const [across, rim] = [radius * 1.5 + widest - NODE.height, NODE.height + 8];
  const middle = { x: across + widest / 2 + rim, y: radius + rim };
  const spots = texts.map((text, cell) => {
    const angle = (2 * Math.PI * cell) / texts.length + (texts.length < 3 ? -Math.PI / 2 : 0);
    return { x: middle.x + across * Math.sin(angle), y: middle.y - radius * Math.cos(angle), width: nodeWidth(text) };
  });
  const edges = drawing.edges.map(([from, to, weight], at) => drawEdge(spots[from], spots[to], weight, emphasis.new_edges?.includes(at)));
  const nodes = spots.flatMap((spot, cell) => {
    const names = namesAt(emphasis.pointers, cell).join(", ");
    const name = shape("text", { x: spot.x, y: spot.y + (spot.y <= middle.y + 1 ? -21 : 21), class: "pointer" }, names);
    return [drawNode(spot, texts[cell], `${stateOf(emphasis, cell)} ${names && "pointed"}`), name];
  });
  return canvas(2 * middle.x, 2 * middle.y, drawing, [...edges, ...nodes]);
}

/** @param {Spot} from @param {Spot} to @param {string} weight @param {boolean | undefined} isNew */
function drawEdge(from, to, weight, isNew) {
  const [group, length] = [shape("g", { class: isNew ? "changed" : "" }), Math.hypot(to.x - from.x, to.y - from.y)];
  const [dx, dy] = length ? [(to.x - from.x) / length, (to.y - from.y) / length] : [-1, 0];
  // The tip rests on the node's rounded outline.
  const short = NODE.height / 2 + 1 + Math.min((to.width - NODE.height) / 2 / Math.abs(dx || 1e-9), (NODE.height / 2) * (1 / Math.abs(dy || 1e-9) - 1));
  const [x, y] = [to.x - dx * short, to.y - dy * short];
  const head = `M${x} ${y}l${-8 * dx + 3.5 * dy} ${-8 * dy - 3.5 * dx}l${-7 * dy} ${7 * dx}z`;
  const stroke = length ? `M${from.x} ${from.y}L${x} ${y}` : `M${from.x} ${from.y}C${x + 8} ${y - 34} ${x + 34} ${y} ${x} ${y}`;
  group.append(shape("path", { d: stroke }), shape("path", { d: head, class: "head" }));
  if (weight) group.append(shape("text", { x: length ? x - dx * length * 0.25 : x + 14, y: length ? y - dy * length * 0.25 : y - 16, class: "note" }, shorten(weight, MOST.label)));
  return group;
}
