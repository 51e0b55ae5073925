// Sorting puts equal values together. Only the first of them is tried for any
// one place in the combination, since the others would repeat its results.
function combinationSum2(candidates: number[], target: number): number[][] {
  const values = [...candidates].sort((a, b) => a - b);
  const picks: number[] = [];
  const found: number[][] = [];

  const pick = (start: number, left: number): void => {
    if (left === 0) {
      found.push([...picks]);
      return;
    }
    for (let i = start; i < values.length; i++) {
      if (values[i] > left) break; // the rest are bigger still
      if (i > start && values[i] === values[i - 1]) continue;
      picks.push(values[i]);
      pick(i + 1, left - values[i]);
      picks.pop();
    }
  };

  pick(0, target);
  return found;
}
