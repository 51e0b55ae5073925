// Land that is still there when the scan comes to it starts a new island.
// Sinking the whole island keeps it from being counted again.
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function numIslands(grid: string[][]): number {
  const sink = (firstRow: number, firstCol: number): void => {
    grid[firstRow][firstCol] = "0";
    // The array grows as it is read, and so serves as the queue.
    const queue = [[firstRow, firstCol]];
    for (const [row, col] of queue) {
      for (const [down, across] of STEPS) {
        const [r, c] = [row + down, col + across];
        if (grid[r]?.[c] === "1") {
          grid[r][c] = "0"; // now, so that it is queued once
          queue.push([r, c]);
        }
      }
    }
  };

  let islands = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      if (grid[row][col] === "1") {
        islands++;
        sink(row, col);
      }
    }
  }
  return islands;
}
