// One group must make half of the total, so track the sums that can be made.
// They are updated from high to low, so that no number is used twice.
function canPartition(nums: number[]): boolean {
  const total = nums.reduce((sum, num) => sum + num, 0);
  if (total % 2 === 1) return false;
  const half = total / 2;
  const canMake = new Array<boolean>(half + 1).fill(false);
  canMake[0] = true;
  for (const num of nums) {
    for (let target = half; target >= num; target--) {
      if (canMake[target - num]) canMake[target] = true;
    }
  }
  return canMake[half];
}
