// Bit c of a mask says that column c of the current row is attacked. A step
// down moves every diagonal attack one column sideways, which is a shift.
function solveNQueens(n: number): string[][] {
  const full = (1 << n) - 1;
  const queens: number[] = []; // the column of the queen in each row so far
  const boards: string[][] = [];
  const drawRow = (col: number) => (".".repeat(col) + "Q").padEnd(n, ".");

  const place = (columns: number, diags: number, antis: number): void => {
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
}
