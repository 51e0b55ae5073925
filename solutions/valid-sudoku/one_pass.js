// Each digit is noted for its row, its column and its box. One that is already
// noted for any of the three is a clash.

/**
 * @param {character[][]} board
 * @return {boolean}
 */
var isValidSudoku = function (board) {
  const nineSets = () => Array.from({ length: 9 }, () => new Set());
  const [rows, columns, boxes] = [nineSets(), nineSets(), nineSets()];
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) {
      const cell = board[row][column];
      if (cell === ".") continue;
      const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
      for (const seen of [rows[row], columns[column], boxes[box]]) {
        if (seen.has(cell)) return false;
        seen.add(cell);
      }
    }
  }
  return true;
};
