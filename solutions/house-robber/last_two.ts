// Skip a house and keep the best up to one back, or rob it and add its cash to
// the best up to two back.
function rob(nums: number[]): number {
  let [twoBack, oneBack] = [0, 0];
  for (const cash of nums) {
    [twoBack, oneBack] = [oneBack, Math.max(oneBack, twoBack + cash)];
  }
  return oneBack;
}
