function solve(board: string[][]): void {
  const rows = board.length;
  const cols = board[0].length;
  const todo: [number, number][] = [];

  const save = (r: number, c: number) => {
    if (r < 0 || c < 0 || r >= rows || c >= cols || board[r][c] !== 'O') return;
    board[r][c] = 'S';
    todo.push([r, c]);
  };

  for (let r = 0; r < rows; r++) {
    save(r, 0);
    save(r, cols - 1);
  }
  for (let c = 0; c < cols; c++) {
    save(0, c);
    save(rows - 1, c);
  }
  while (todo.length > 0) {
    const [r, c] = todo.pop()!;
    save(r + 1, c);
    save(r - 1, c);
    save(r, c + 1);
    save(r, c - 1);
  }

  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (board[r][c] === 'S') board[r][c] = 'O';
      if (board[r][c] === 'O') board[r][c] = 'X';
    }
  }
}
