// Bit c of a mask says that column c of the current row is attacked. A step
// down moves every diagonal attack one column sideways, which is a shift.

/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const full = (1 << n) - 1;
  const queens = []; // the column of the queen in each row so far
  const boards = [];
  const drawRow = (col) => ".".repeat(col) + "Q" + ".".repeat(n - 1 - col);

  const place = (columns, diags, antis) => {
    if (columns === full) {
      boards.push(queens.map(drawRow));
      return;
    }
    let free = full & ~(columns | diags | antis);
    while (free !== 0) {
      const bit = free & -free; // the lowest free column
      free ^= bit;
      queens.push(31 - Math.clz32(bit));
      place(columns | bit, (diags | bit) << 1, (antis | bit) >> 1);
      queens.pop();
    }
  };

  place(0, 0, 0);
  return boards;
};
