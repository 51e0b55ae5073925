// Lays out trees, heaps, tries and graphs.

const NODE = { height: 24, level: 38, spread: 4, character: 7.3, levels: 6, margin: 3 };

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
  picture.style.setProperty("--width", width);
  return picture;
}

/** Each node that is shown, by the turns that lead to it from the root. @param {Drawing} drawing */
function nodesByWay({ cells, children }) {
  const nodes = new Map();
  const visit = (cell, way) => {
    if (cell === null || cell >= cells.length) return;
    const isShown = way.length < NODE.levels;
    nodes.set(way, { cell, text: isShown ? shorten(cells[cell], MOST.label) : "…" });
    if (isShown) for (const side of [0, 1]) visit(children ? children[cell][side] : 2 * cell + 1 + side, way + side);
  };
  visit(0, "");
  return nodes;
}

/** Each node has a column of its own, in order from left to right. @param {Drawing[]} drawings @returns {Map<string, Spot>} */
function planTree(drawings) {
  const [widths, spots, ends] = [new Map(), new Map(), []];
  for (const [way, { text }] of drawings.flatMap((it) => [...nodesByWay(it)])) widths.set(way, Math.max(widths.get(way) ?? 0, nodeWidth(text)));
  let right = NODE.margin;
  const place = (way) => {
    const [width, level] = [widths.get(way), way.length];
    if (!width) return;
    place(`${way}0`);
    right = Math.max(right, ends[level] ?? 0);
    ends[level] = right + width + 4;
    spots.set(way, { x: right + width / 2, y: levelAt(level), width });
    // Neighbours in this order are on different levels, so they may overlap a little.
    right += width * 0.6 + NODE.spread;
    place(`${way}1`);
  };
  place("");
  return spots;
}

/** @param {Drawing} drawing @param {Emphasis} emphasis @param {Drawing[]} others */
function drawTree(drawing, emphasis, others) {
  const [spots, nodes, edges, labels] = [planTree(others), [], [], []];
  for (const [way, { cell, text }] of nodesByWay(drawing)) {
    const [spot, parent] = [spots.get(way), spots.get(way.slice(0, -1))];
    const names = namesAt(emphasis.pointers, cell).join(", ");
    edges.push(`M${parent.x} ${parent.y}L${spot.x} ${spot.y}`);
    nodes.push(drawNode(spot, text, `${stateOf(emphasis, cell)} ${names && "pointed"}`));
    // Over the node, on the side that its edge leaves free.
    const side = ["left", "right"][way.at(-1)] ?? "";
    if (names) labels.push(shape("text", { x: spot.x + ({ left: 4, right: -4 }[side] ?? 0), y: spot.y - 19, class: `pointer ${side}` }, names));
  }
  const most = (edge) => Math.max(...[...spots.values()].map(edge));
  const [width, height] = [most(({ x, width }) => x + width / 2) + NODE.margin, most(({ y }) => y) + levelAt(0)];
  return canvas(width, height, drawing, [shape("path", { d: edges.join("") }), ...nodes, ...labels]);
}

/** The letters that lead to each cell. @param {Drawing} drawing */
function trieWays({ cells, depths }) {
  const ways = [];
  return depths.map((depth, cell) => (ways[depth] = `${ways[depth - 1] ?? ""}\n${cells[cell]}`));
}

/** From left to right, so that each word reads along a line. @param {Drawing} drawing @param {Emphasis} emphasis @param {Drawing[]} others */
function drawTrie(drawing, emphasis, others) {
  const pitch = NODE.height + (others.some(({ notes }) => notes.some(Boolean)) ? 16 : 6);
  const above = (way) => way.slice(0, way.lastIndexOf("\n"));
  // A column is as wide as its widest note.
  const [widths, below, lines] = [[], new Map([["", new Set()]]), new Map()];
  for (const other of others) {
    other.depths.forEach((depth, cell) => (widths[depth] = Math.max(widths[depth] ?? NODE.level, other.notes[cell].length * 6.1 + 6)));
    for (const way of trieWays(other)) below.set(way, below.get(way) ?? new Set()).get(above(way)).add(way);
  }
  let height = 0;
  const place = (way) => (lines.set(way, height), below.get(way).size ? below.get(way).forEach(place) : height++);
  place("");
  const columnAt = (depth) => widths.slice(0, depth).reduce((sum, it) => sum + it, widths[depth] / 2);
  const [parts, edges, lineAt] = [[], [], (way) => levelAt(0) + lines.get(way) * pitch];
  trieWays(drawing).forEach((way, cell) => {
    const [text, depth, note] = [drawing.cells[cell], drawing.depths[cell], drawing.notes[cell]];
    const spot = { x: columnAt(depth), y: lineAt(way), width: nodeWidth(text) };
    if (depth) edges.push(`M${columnAt(depth - 1)} ${lineAt(above(way))}H${spot.x - widths[depth] / 2}V${spot.y}H${spot.x}`);
    parts.push(drawNode(spot, text, `${stateOf(emphasis, cell)} ${note && "noted"}`));
    if (note) parts.push(shape("text", { x: spot.x, y: spot.y + NODE.height / 2 + 7, class: "note" }, note));
  });
  return canvas(widths.reduce((sum, it) => sum + it), height * pitch + NODE.margin, drawing, [shape("path", { d: edges.join("") }), ...parts]);
}

/** On a ring, where no node moves from step to step. @param {Drawing} drawing @param {Emphasis} emphasis @param {Drawing[]} others */
function drawGraph(drawing, emphasis, others) {
  // Two nodes may have the same value.
  const keysOf = ({ cells }) => cells.map((text, cell) => `${cell - cells.indexOf(text)} ${text}`);
  const ring = [...new Set(others.toSorted((a, b) => b.cells.length - a.cells.length).flatMap(keysOf))];
  const widest = Math.max(...others.flatMap(({ cells }) => cells).map((cell) => nodeWidth(shorten(cell, MOST.label))));
  const [texts, radius] = [drawing.cells.map((cell) => shorten(cell, MOST.label)), Math.max(56, (ring.length * 36) / (2 * Math.PI))];
  const [across, rim] = [radius * 1.5 + widest - NODE.height, NODE.height + 8];
  const middle = { x: across + widest / 2 + rim, y: radius + rim };
  const spots = keysOf(drawing).map((key, cell) => {
    const angle = (2 * Math.PI * ring.indexOf(key)) / ring.length + (ring.length < 3 ? -Math.PI / 2 : 0);
    return { x: middle.x + across * Math.sin(angle), y: middle.y - radius * Math.cos(angle), width: nodeWidth(texts[cell]) };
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
