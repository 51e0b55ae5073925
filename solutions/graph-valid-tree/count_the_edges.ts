// It takes n - 1 edges to connect n nodes. If just that many do, none is left
// over to make a cycle.
function validTree(n: number, edges: number[][]): boolean {
  if (edges.length !== n - 1) return false;
  const neighbours: number[][] = Array.from({ length: n }, () => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }

  // A loop over a set also visits what is added on the way, each value once.
  const reached = new Set([0]);
  for (const node of reached) {
    for (const other of neighbours[node]) reached.add(other);
  }
  return reached.size === n;
}
