// Draws the search tree as far as it has grown. A wide tree scrolls with the search.

const MIN_LEAF_WIDTH = 9;
const MAX_LEAF_WIDTH = 90;

/** @param {HTMLCanvasElement} canvas @param {Search} search @param {number} step */
function drawTree(canvas, search, step) {
  const [width, height, scale] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
  [canvas.width, canvas.height] = [width * scale, height * scale];
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  const { color: active, borderTopColor: fruitful, outlineColor: spent, backgroundColor: paper } = getComputedStyle(canvas);

  const { nodes, n } = search;
  const newest = search.counts[3 * step + 1];
  const leaves = nodes[0].last + 1;
  const gap = Math.min(Math.max(width / (leaves + 1), MIN_LEAF_WIDTH), MAX_LEAF_WIDTH);
  const overflows = gap * leaves > width;
  const shift = overflows ? Math.min(gap, 0.8 * width - gap * nodes[newest].first) : (width - gap * (leaves - 1)) / 2;
  const radius = Math.min(gap / 2 - 1, height / (2 * n + 3), 9);
  const y = (node) => radius + 3 + (node.depth * (height - 2 * radius - 6)) / n;
  // A parent sits over the middle of those of its leaves that are in view.
  const inView = (leaf) => Math.min(Math.max(shift + gap * leaf, -gap), width - radius);
  const x = (node) => (inView(node.first) + inView(node.last)) / 2;

  const path = search.path(search.nodeAt[step]);
  let oldest = newest;
  while (oldest > 1 && shift + gap * nodes[oldest - 1].first > -gap) oldest--;
  const shown = new Set([...search.path(oldest), ...nodes.slice(Math.max(oldest, 1), newest + 1)]);
  const colour = (node) => (node.depth === 0 || path.includes(node) ? active : node.solvedAt <= step ? fruitful : spent);

  for (const node of shown) {
    pen.strokeStyle = colour(node);
    pen.lineWidth = colour(node) !== spent ? 2 : 0.7;
    pen.beginPath();
    pen.moveTo(x(nodes[node.parent]), y(nodes[node.parent]));
    pen.lineTo(x(node), y(node));
    pen.stroke();
  }
  Object.assign(pen, { font: "600 11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  for (const node of [nodes[0], ...shown]) {
    const labelled = radius >= 7 && node.depth > 0;
    pen.fillStyle = node.depth === n && node.solvedAt <= step ? fruitful : colour(node);
    pen.beginPath();
    pen.arc(x(node), y(node), labelled ? radius : Math.min(radius, 3), 0, 2 * Math.PI);
    pen.fill();
    pen.fillStyle = paper;
    if (labelled) pen.fillText(node.column, x(node), y(node) + 0.5);
  }
}
