// The drop is in one half at most, so the other is in order. The ends of that
// half show whether the target can be in it.
function search(nums: number[], target: number): number {
  let low = 0;
  let high = nums.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) return middle;
    const isLeftInOrder = nums[low] <= nums[middle];
    const goLeft = isLeftInOrder
      ? nums[low] <= target && target < nums[middle]
      : !(nums[middle] < target && target <= nums[high]);
    if (goLeft) {
      high = middle - 1;
    } else {
      low = middle + 1;
    }
  }
  return -1;
}
