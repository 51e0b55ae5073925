// A rising path cannot meet itself, so the longest one from a cell does not
// depend on the way there. Work it out once for each cell; 0 means not yet.

/**
 * @param {number[][]} matrix
 * @return {number}
 */
var longestIncreasingPath = function (matrix) {
  const rows = matrix.length;
  const columns = matrix[0].length;
  const steps = [[-1, 0], [1, 0], [0, -1], [0, 1]];
  const lengths = matrix.map((row) => row.map(() => 0));

  const climb = (row, column) => {
    if (lengths[row][column] === 0) {
      let onward = 0;
      for (const [down, right] of steps) {
        const r = row + down;
        const c = column + right;
        const isInside = r >= 0 && r < rows && c >= 0 && c < columns;
        if (isInside && matrix[r][c] > matrix[row][column]) {
          onward = Math.max(onward, climb(r, c));
        }
      }
      lengths[row][column] = onward + 1;
    }
    return lengths[row][column];
  };

  let longest = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      longest = Math.max(longest, climb(row, column));
    }
  }
  return longest;
};
