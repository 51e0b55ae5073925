// Pick numbers in rising order, so that each combination is built only once.
// A number stays on offer after it is picked, since it may repeat.
function combinationSum(candidates: number[], target: number): number[][] {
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
      picks.push(values[i]);
      pick(i, left - values[i]);
      picks.pop();
    }
  };

  pick(0, target);
  return found;
}
