// A 0 at the start of a row, or at the top of a column, marks it for clearing.
// The first row and column hold those marks, so they are cleared last.
function setZeroes(matrix: number[][]): void {
  const [rows, columns] = [matrix.length, matrix[0].length];
  const clearTop = matrix[0].includes(0);
  const clearLeft = matrix.some((cells) => cells[0] === 0);

  for (let row = 1; row < rows; row++) {
    for (let column = 1; column < columns; column++) {
      if (matrix[row][column] === 0) matrix[row][0] = matrix[0][column] = 0;
    }
  }
  for (let row = 1; row < rows; row++) {
    for (let column = 1; column < columns; column++) {
      if (matrix[row][0] === 0 || matrix[0][column] === 0) {
        matrix[row][column] = 0;
      }
    }
  }

  if (clearTop) matrix[0].fill(0);
  if (clearLeft) {
    for (const cells of matrix) cells[0] = 0;
  }
}
