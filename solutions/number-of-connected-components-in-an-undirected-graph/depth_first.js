// A search marks one whole component. So each node that no earlier search has
// marked is the first of a new one.

/**
 * @param {number} n
 * @param {number[][]} edges
 * @return {number}
 */
var countComponents = function (n, edges) {
  const neighbours = Array.from({ length: n }, () => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }

  const seen = new Array(n).fill(false);
  let components = 0;
  for (let first = 0; first < n; first++) {
    if (seen[first]) continue;
    components++;
    seen[first] = true;
    const stack = [first];
    while (stack.length > 0) {
      for (const other of neighbours[stack.pop()]) {
        if (seen[other]) continue;
        seen[other] = true;
        stack.push(other);
      }
    }
  }
  return components;
};
