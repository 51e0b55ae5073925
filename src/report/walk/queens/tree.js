// Draws the search tree as far as it has grown. A wide tree scrolls with the search.

const MIN_LEAF_WIDTH = 9;
const MAX_LEAF_WIDTH = 90;

/** @param {HTMLCanvasElement} canvas @param {Search} search @param {number} step */
function drawTree(canvas, search, step) {
  const [width, height, scale] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
  const pixels = [width, height].map((length) => Math.round(length * scale));
  if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
  const pen = canvas.getContext("2d");
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.clearRect(0, 0, width, height);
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

  // One path for each colour, with the current branch on top.
  const labelled = radius >= 7;
  for (const ink of [spent, fruitful, active]) {
    const [edges, dots] = [new Path2D(), new Path2D()];
    for (const node of [nodes[0], ...shown].filter((node) => colour(node) === ink)) {
      const size = labelled && node.depth > 0 ? radius : Math.min(radius, 3);
      dots.moveTo(x(node) + size, y(node));
      dots.arc(x(node), y(node), size, 0, 2 * Math.PI);
      if (node.depth === 0) continue;
      // From the rim of the parent's dot, which may have been drawn already.
      const parent = nodes[node.parent];
      edges.moveTo(x(parent), y(parent) + (labelled && parent.depth > 0 ? radius : 0));
      edges.lineTo(x(node), y(node));
    }
    Object.assign(pen, { strokeStyle: ink, fillStyle: ink, lineWidth: ink === spent ? 0.7 : 2 });
    pen.stroke(edges);
    pen.fill(dots);
  }
  if (!labelled) return;
  Object.assign(pen, { fillStyle: paper, font: "600 11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  for (const node of shown) pen.fillText(node.column, x(node), y(node) + 0.5);
}
