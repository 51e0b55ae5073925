// The best stretch that ends at a number extends the best one before it,
// unless that has a negative sum and is better dropped.

/**
 * @param {number[]} nums
 * @return {number}
 */
var maxSubArray = function (nums) {
  let best = nums[0];
  let endingHere = 0;
  for (const value of nums) {
    endingHere = Math.max(endingHere, 0) + value;
    best = Math.max(best, endingHere);
  }
  return best;
};
