// Search depth first from every cell. A cell is in use only while the current
// trace runs through it, so a trace that fails never blocks another.

/**
 * @param {character[][]} board
 * @param {string} word
 * @return {boolean}
 */
var exist = function (board, word) {
  const rows = board.length;
  const cols = board[0].length;
  const used = board.map((row) => row.map(() => false));

  const trace = (r, c, i) => {
    if (r < 0 || r >= rows || c < 0 || c >= cols) return false;
    if (used[r][c] || board[r][c] !== word[i]) return false;
    if (i === word.length - 1) return true;
    used[r][c] = true;
    const found =
      trace(r - 1, c, i + 1) ||
      trace(r + 1, c, i + 1) ||
      trace(r, c - 1, i + 1) ||
      trace(r, c + 1, i + 1);
    used[r][c] = false;
    return found;
  };

  return board.some((row, r) => row.some((_, c) => trace(r, c, 0)));
};
