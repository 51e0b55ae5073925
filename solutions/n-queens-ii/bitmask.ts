// Bit c of a mask says that column c of the current row is attacked. A step
// down moves every diagonal attack one column sideways, which is a shift.
function totalNQueens(n: number): number {
  const full = (1 << n) - 1;

  const finish = (columns: number, diags: number, antis: number): number => {
    if (columns === full) return 1;
    let count = 0;
    let free = full & ~(columns | diags | antis);
    while (free !== 0) {
      const bit = free & -free; // the lowest free column
      free ^= bit;
      count += finish(columns | bit, (diags | bit) << 1, (antis | bit) >> 1);
    }
    return count;
  };

  return finish(0, 0, 0);
}
