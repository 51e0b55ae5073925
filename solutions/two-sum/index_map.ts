// Each value needs one particular partner. The map holds only earlier
// elements, so none can pair with itself.
function twoSum(nums: number[], target: number): number[] {
  const indexOf = new Map<number, number>();
  for (let index = 0; index < nums.length; index++) {
    const earlier = indexOf.get(target - nums[index]);
    if (earlier !== undefined) return [earlier, index];
    indexOf.set(nums[index], index);
  }
  return [];
}
