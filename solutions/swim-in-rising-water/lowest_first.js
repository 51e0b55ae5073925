// Every route leaves the pool that you have reached by a cell on its rim. So
// the water must rise at least to the lowest of them: take that one next.

/**
 * @param {number[][]} grid
 * @return {number}
 */
var swimInWater = function (grid) {
  const side = grid.length;
  const rim = new MinHeap();
  const seen = grid.map(() => new Array(side).fill(false));
  const reach = (row, col) => {
    if (row < 0 || row >= side || col < 0 || col >= side) return;
    if (seen[row][col]) return;
    seen[row][col] = true;
    rim.push([grid[row][col], row, col]);
  };

  reach(0, 0);
  let level = 0;
  while (true) {
    const [height, row, col] = rim.pop();
    level = Math.max(level, height);
    if (row === side - 1 && col === side - 1) return level;
    reach(row - 1, col);
    reach(row + 1, col);
    reach(row, col - 1);
    reach(row, col + 1);
  }
};

// The language has no heap of its own. This one orders by the first item.
class MinHeap {
  entries = [];

  get size() {
    return this.entries.length;
  }

  push(entry) {
    const { entries } = this;
    let at = entries.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (entries[parent][0] <= entry[0]) break;
      entries[at] = entries[parent];
      at = parent;
    }
    entries[at] = entry;
  }

  pop() {
    const { entries } = this;
    const least = entries[0];
    const last = entries.pop();
    let at = 0;
    for (let child = 1; child < entries.length; child = 2 * at + 1) {
      const right = entries[child + 1];
      if (right && right[0] < entries[child][0]) child++;
      if (last[0] <= entries[child][0]) break;
      entries[at] = entries[child];
      at = child;
    }
    if (entries.length > 0) entries[at] = last;
    return least;
  }
}
