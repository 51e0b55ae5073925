// A search sinks an island, and returns how many cells it sank. A later start
// on the same island finds only water.

/**
 * @param {number[][]} grid
 * @return {number}
 */
var maxAreaOfIsland = function (grid) {
  const sink = (row, col) => {
    if (grid[row]?.[col] !== 1) return 0; // water, or off the grid
    grid[row][col] = 0;
    const area = 1 + sink(row - 1, col) + sink(row + 1, col);
    return area + sink(row, col - 1) + sink(row, col + 1);
  };

  let largest = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      largest = Math.max(largest, sink(row, col));
    }
  }
  return largest;
};
