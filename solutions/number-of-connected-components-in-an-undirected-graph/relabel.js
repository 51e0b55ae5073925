// Each union goes through the labels of all the nodes.
var countComponents = function (n, edges) {
  let labels = Array.from({ length: n }, (_, node) => node);
  for (const [a, b] of edges) {
    const [kept, dropped] = [labels[a], labels[b]];
    if (kept !== dropped) labels = labels.map((label) => (label === dropped ? kept : label));
  }
  return new Set(labels).size;
};
