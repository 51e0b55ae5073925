// If the numbers with a plus add up to p, the result is p - (total - p). So
// count the subsets whose sum is (total + target) / 2. Going down through the
// sums uses each number at most once.
function findTargetSumWays(nums: number[], target: number): number {
  const total = nums.reduce((sum, value) => sum + value, 0);
  if (Math.abs(target) > total || (total + target) % 2 !== 0) return 0;
  const goal = (total + target) / 2;
  const ways = new Array<number>(goal + 1).fill(0);
  ways[0] = 1;
  for (const value of nums) {
    for (let part = goal; part >= value; part--) {
      ways[part] += ways[part - value];
    }
  }
  return ways[goal];
}
