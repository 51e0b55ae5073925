// Bit c of a mask says that column c of the current row is attacked. A step
// down moves every diagonal attack one column sideways, which is a shift.

/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  const full = (1 << n) - 1;

  const completions = (columns, diags, antis) => {
    if (columns === full) return 1;
    let count = 0;
    let free = full & ~(columns | diags | antis);
    while (free !== 0) {
      const bit = free & -free; // the lowest free column
      free ^= bit;
      count += completions(columns | bit, (diags | bit) << 1, (antis | bit) >> 1);
    }
    return count;
  };

  return completions(0, 0, 0);
};
