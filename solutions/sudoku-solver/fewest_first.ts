// Always fill the blank with the fewest options: one option is no guess, and
// none ends the branch at once. Bit d of a mask says that digit d is in use.
type Cell = { r: number; c: number; b: number }; // row, column and box

function solveSudoku(board: string[][]): void {
  const rows = new Array<number>(9).fill(0);
  const cols = new Array<number>(9).fill(0);
  const boxes = new Array<number>(9).fill(0);
  const blanks: Cell[] = [];

  const options = ({ r, c, b }: Cell): number =>
    0b1111111110 & ~(rows[r] | cols[c] | boxes[b]);
  const choices = (cell: Cell): number => {
    let count = 0;
    for (let free = options(cell); free !== 0; free &= free - 1) count++;
    return count;
  };
  const toggle = ({ r, c, b }: Cell, bit: number): void => {
    rows[r] ^= bit;
    cols[c] ^= bit;
    boxes[b] ^= bit;
  };

  const fill = (done: number): boolean => {
    if (done === blanks.length) return true;
    let best = done;
    for (let i = done + 1; i < blanks.length; i++) {
      if (choices(blanks[i]) < choices(blanks[best])) best = i;
    }
    [blanks[done], blanks[best]] = [blanks[best], blanks[done]];
    const cell = blanks[done];
    for (let free = options(cell); free !== 0; free &= free - 1) {
      const bit = free & -free; // the lowest free digit
      toggle(cell, bit);
      if (fill(done + 1)) {
        board[cell.r][cell.c] = String(31 - Math.clz32(bit));
        return true;
      }
      toggle(cell, bit);
    }
    return false;
  };

  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      const cell = { r, c, b: Math.floor(r / 3) * 3 + Math.floor(c / 3) };
      if (board[r][c] === ".") blanks.push(cell);
      else toggle(cell, 1 << Number(board[r][c]));
    }
  }
  fill(0);
}
