// Water can run from a cell to an ocean exactly if you can climb from that
// ocean to the cell. So climb once from each, and keep what both reach.
function pacificAtlantic(heights: number[][]): number[][] {
  const [rows, cols] = [heights.length, heights[0].length];

  const climb = (shoreRow: number, shoreCol: number): boolean[][] => {
    const reached = heights.map(() => new Array<boolean>(cols).fill(false));
    const stack: number[][] = [];
    const step = (row: number, col: number, fromHeight: number): void => {
      if (row < 0 || row >= rows || col < 0 || col >= cols) return;
      if (reached[row][col] || heights[row][col] < fromHeight) return;
      reached[row][col] = true;
      stack.push([row, col]);
    };

    for (let col = 0; col < cols; col++) step(shoreRow, col, 0);
    for (let row = 0; row < rows; row++) step(row, shoreCol, 0);
    while (stack.length > 0) {
      const [row, col] = stack.pop()!;
      const height = heights[row][col];
      step(row - 1, col, height);
      step(row + 1, col, height);
      step(row, col - 1, height);
      step(row, col + 1, height);
    }
    return reached;
  };

  const [pacific, atlantic] = [climb(0, 0), climb(rows - 1, cols - 1)];
  const both: number[][] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (pacific[row][col] && atlantic[row][col]) both.push([row, col]);
    }
  }
  return both;
}
