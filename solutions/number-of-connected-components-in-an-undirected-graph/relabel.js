// Nodes have the same label exactly if the edges so far connect them. An edge
// between two labels keeps one, and writes it over the other everywhere.
var countComponents = function (n, edges) {
  const labels = Array.from({ length: n }, (_, node) => node);
  for (const [a, b] of edges) {
    const [kept, dropped] = [labels[a], labels[b]];
    if (kept === dropped) continue;
    for (let node = 0; node < n; node++) {
      if (labels[node] === dropped) labels[node] = kept;
    }
  }
  return new Set(labels).size;
};
