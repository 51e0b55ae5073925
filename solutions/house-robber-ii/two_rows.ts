// The first house or the last is left alone, and without it the ring is a
// straight row. So solve both rows, and take the better.
function rob(nums: number[]): number {
  const robRow = (start: number, end: number): number => {
    let [twoBack, oneBack] = [0, 0];
    for (let house = start; house < end; house++) {
      [twoBack, oneBack] = [oneBack, Math.max(oneBack, twoBack + nums[house])];
    }
    return oneBack;
  };

  if (nums.length === 1) return nums[0];
  return Math.max(robRow(0, nums.length - 1), robRow(1, nums.length));
}
