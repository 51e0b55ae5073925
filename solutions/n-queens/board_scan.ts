// One queen per row. Before placing one, look at the board itself: up its
// column and up both diagonals.
function solveNQueens(n: number): string[][] {
  const board = Array.from({ length: n }, () => Array<string>(n).fill("."));
  const boards: string[][] = [];

  const isClear = (row: number, col: number, step: number): boolean => {
    let c = col + step;
    for (let r = row - 1; r >= 0 && c >= 0 && c < n; r--, c += step) {
      if (board[r][c] === "Q") return false;
    }
    return true;
  };

  // The rows below are still empty, so only those above can attack.
  const isSafe = (row: number, col: number): boolean =>
    isClear(row, col, 0) && isClear(row, col, -1) && isClear(row, col, 1);

  const place = (row: number): void => {
    if (row === n) {
      boards.push(board.map((line) => line.join("")));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (isSafe(row, col)) {
        board[row][col] = "Q";
        place(row + 1);
        board[row][col] = ".";
      }
    }
  };

  place(0);
  return boards;
}
