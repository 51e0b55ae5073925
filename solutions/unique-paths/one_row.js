// A cell is entered from above or from the left. Before it is updated, an
// entry still counts the paths to the cell above, so one row is enough.

/**
 * @param {number} m
 * @param {number} n
 * @return {number}
 */
var uniquePaths = function (m, n) {
  const paths = new Array(n).fill(1);
  for (let row = 1; row < m; row++) {
    for (let column = 1; column < n; column++) {
      paths[column] += paths[column - 1];
    }
  }
  return paths[n - 1];
};
