// A quarter turn is a reflection in the main diagonal, and then one from left
// to right. Both only swap pairs of cells.

/**
 * @param {number[][]} matrix
 * @return {void}
 */
var rotate = function (matrix) {
  for (let row = 0; row < matrix.length; row++) {
    for (let column = row + 1; column < matrix.length; column++) {
      const above = matrix[row][column];
      matrix[row][column] = matrix[column][row];
      matrix[column][row] = above;
    }
  }
  for (const cells of matrix) cells.reverse();
};
