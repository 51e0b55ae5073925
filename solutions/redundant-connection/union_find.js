// The cycle's last edge is the first whose ends are already in one group. Each
// group is a tree of parents, and is known by its root.

/**
 * @param {number[][]} edges
 * @return {number[]}
 */
var findRedundantConnection = function (edges) {
  const parent = Array.from({ length: edges.length + 1 }, (_, node) => node);
  const size = parent.map(() => 1);
  const root = (node) => {
    while (parent[node] !== node) {
      parent[node] = parent[parent[node]]; // halves the path
      node = parent[node];
    }
    return node;
  };

  for (const [a, b] of edges) {
    let [small, large] = [root(a), root(b)];
    if (small === large) return [a, b];
    if (size[small] > size[large]) [small, large] = [large, small];
    parent[small] = large;
    size[large] += size[small];
  }
  return []; // not reached: there is always a cycle
};
