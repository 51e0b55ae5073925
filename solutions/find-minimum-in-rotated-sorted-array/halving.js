// The smallest always lies from `low` to `high`. A middle that is above the
// right end comes before the drop, and any other comes after it.

/**
 * @param {number[]} nums
 * @return {number}
 */
var findMin = function (nums) {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] > nums[high]) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return nums[low];
};
