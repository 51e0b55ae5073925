// A negative number turns the smallest product into the largest. So carry
// both, for the subarrays that end at the current number.

/**
 * @param {number[]} nums
 * @return {number}
 */
var maxProduct = function (nums) {
  let [best, largest, smallest] = [nums[0], 1, 1];
  for (const num of nums) {
    const fromLargest = num * largest;
    const fromSmallest = num * smallest;
    largest = Math.max(num, fromLargest, fromSmallest);
    smallest = Math.min(num, fromLargest, fromSmallest);
    best = Math.max(best, largest);
  }
  return best;
};
