// Read row after row, the cells are one sorted list. Search its positions,
// and turn each into a row and a column only to look at it.

/**
 * @param {number[][]} matrix
 * @param {number} target
 * @return {boolean}
 */
var searchMatrix = function (matrix, target) {
  const width = matrix[0].length;
  let low = 0;
  let high = matrix.length * width - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    const cell = matrix[Math.floor(middle / width)][middle % width];
    if (cell === target) return true;
    if (cell < target) {
      low = middle + 1;
    } else {
      high = middle - 1;
    }
  }
  return false;
};
