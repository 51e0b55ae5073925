// Mark each "O" that the border can reach as safe ("S"). Any other is
// surrounded.
function solve(board: string[][]): void {
  const [rows, cols] = [board.length, board[0].length];
  const stack: number[][] = [];
  const save = (row: number, col: number): void => {
    if (board[row]?.[col] !== "O") return;
    board[row][col] = "S";
    stack.push([row, col]);
  };

  for (let row = 0; row < rows; row++) {
    save(row, 0);
    save(row, cols - 1);
  }
  for (let col = 0; col < cols; col++) {
    save(0, col);
    save(rows - 1, col);
  }
  while (stack.length > 0) {
    const [row, col] = stack.pop()!;
    save(row - 1, col);
    save(row + 1, col);
    save(row, col - 1);
    save(row, col + 1);
  }

  for (const line of board) {
    for (let col = 0; col < cols; col++) {
      line[col] = line[col] === "S" ? "O" : "X";
    }
  }
}
