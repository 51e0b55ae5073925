// Pick numbers in rising order, so that each combination is built once.
// Never pick one so high that too few are left to finish.
function combine(n: number, k: number): number[][] {
  const chosen: number[] = [];
  const found: number[][] = [];

  const pick = (start: number, needed: number): void => {
    if (needed === 0) {
      found.push([...chosen]);
      return;
    }
    const highest = n - needed + 1;
    for (let num = start; num <= highest; num++) {
      chosen.push(num);
      pick(num + 1, needed - 1);
      chosen.pop();
    }
  };

  pick(1, k);
  return found;
}
