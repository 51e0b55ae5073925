// row - col is the same all along a "\" diagonal, and row + col along a "/"
// one. So three arrays of flags tell at once whether a square is attacked.

/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const board = Array.from({ length: n }, () => Array(n).fill("."));
  const columns = Array(n).fill(false);
  const diagonals = Array(2 * n).fill(false);
  const antis = Array(2 * n).fill(false);
  const boards = [];

  const place = (row) => {
    if (row === n) {
      boards.push(board.map((line) => line.join("")));
      return;
    }
    for (let col = 0; col < n; col++) {
      // Adding n - 1 keeps row - col from going below zero.
      const diag = row - col + n - 1;
      const anti = row + col;
      if (columns[col] || diagonals[diag] || antis[anti]) continue;
      board[row][col] = "Q";
      columns[col] = diagonals[diag] = antis[anti] = true;
      place(row + 1);
      columns[col] = diagonals[diag] = antis[anti] = false;
      board[row][col] = ".";
    }
  };

  place(0);
  return boards;
};
