// A depth-first search that looks before it steps. fits[i] tells from which
// cells the word could be finished, from letter i on, if cells could be reused.
// No other cell is worth trying. Cells are numbered row by row.
function exist(board: string[][], word: string): boolean {
  const letters = board.flat();
  const wanted = [...word];
  const last = wanted.length - 1;
  const count = (list: string[], letter: string): number =>
    list.filter((x) => x === letter).length;
  if (wanted.some((x) => count(wanted, x) > count(letters, x))) return false;
  if (count(letters, wanted[last]) < count(letters, wanted[0])) {
    wanted.reverse(); // the rarer end has fewer places to start
  }

  const cols = board[0].length;
  const near = letters.map((_, cell) => {
    const steps = [cell - cols, cell + cols];
    if (cell % cols > 0) steps.push(cell - 1);
    if (cell % cols < cols - 1) steps.push(cell + 1);
    return steps.filter((to) => to >= 0 && to < letters.length);
  });

  const fits = wanted.map((x) => letters.map((letter) => letter === x));
  for (let i = last - 1; i >= 0; i--) {
    const leadsOn = (cell: number) => near[cell].some((to) => fits[i + 1][to]);
    fits[i] = fits[i].map((matches, cell) => matches && leadsOn(cell));
  }

  const used = letters.map(() => false);
  const trace = (cell: number, i: number): boolean => {
    if (used[cell] || !fits[i][cell]) return false;
    used[cell] = true;
    const found = i === last || near[cell].some((to) => trace(to, i + 1));
    used[cell] = false;
    return found;
  };

  return letters.some((_, cell) => trace(cell, 0));
}
