// Only the oranges that have just turned can spoil any more. They are the front
// of a breadth-first search, which moves one level a minute.
const [FRESH, ROTTEN] = [1, 2];
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function orangesRotting(grid: number[][]): number {
  let front: number[][] = [];
  let fresh = 0;
  for (const [row, line] of grid.entries()) {
    for (const [col, cell] of line.entries()) {
      if (cell === FRESH) fresh++;
      if (cell === ROTTEN) front.push([row, col]);
    }
  }

  let minutes = 0;
  while (front.length > 0 && fresh > 0) {
    const turned: number[][] = [];
    for (const [row, col] of front) {
      for (const [down, across] of STEPS) {
        const [r, c] = [row + down, col + across];
        if (grid[r]?.[c] === FRESH) {
          grid[r][c] = ROTTEN;
          turned.push([r, c]);
        }
      }
    }
    fresh -= turned.length;
    front = turned;
    minutes++;
  }
  return fresh === 0 ? minutes : -1;
}
