// With every gate queued at the start, cells leave the queue in order of their
// distance to the nearest one. So a room's first number is its last.
const [GATE, ROOM] = [0, 2147483647];
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function wallsAndGates(rooms: number[][]): void {
  const queue: number[][] = [];
  for (const [row, line] of rooms.entries()) {
    for (const [col, cell] of line.entries()) {
      if (cell === GATE) queue.push([row, col]);
    }
  }

  // The array grows as it is read, and so serves as the queue.
  for (const [row, col] of queue) {
    for (const [down, across] of STEPS) {
      const [r, c] = [row + down, col + across];
      if (rooms[r]?.[c] === ROOM) {
        rooms[r][c] = rooms[row][col] + 1;
        queue.push([r, c]);
      }
    }
  }
}
