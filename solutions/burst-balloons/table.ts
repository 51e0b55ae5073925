// best[left][right] is the most for the balloons strictly between those two.
// The one that goes last has the two ends as its neighbours, and until then
// keeps its two sides apart.
function maxCoins(nums: number[]): number {
  const values = [1, ...nums, 1];
  const count = values.length;
  const best = values.map(() => new Array<number>(count).fill(0));
  for (let width = 2; width < count; width++) {
    for (let left = 0; left + width < count; left++) {
      const right = left + width;
      const ends = values[left] * values[right];
      for (let last = left + 1; last < right; last++) {
        const sides = best[left][last] + best[last][right];
        const coins = sides + ends * values[last];
        best[left][right] = Math.max(best[left][right], coins);
      }
    }
  }
  return best[0][count - 1];
}
