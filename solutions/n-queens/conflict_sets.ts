// row - col is the same all along a "\" diagonal, and row + col along a "/"
// one. So three arrays of flags tell at once whether a square is attacked.
function solveNQueens(n: number): string[][] {
  const board = Array.from({ length: n }, () => Array<string>(n).fill("."));
  const columns = Array<boolean>(n).fill(false);
  const diagonals = Array<boolean>(2 * n).fill(false);
  const antis = Array<boolean>(2 * n).fill(false);
  const boards: string[][] = [];

  const place = (row: number): void => {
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
}
