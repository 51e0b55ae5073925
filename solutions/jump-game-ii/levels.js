// The indices that need the same number of jumps form a stretch. To go past
// its end takes one more jump, which gets as far as any of them can reach.

/**
 * @param {number[]} nums
 * @return {number}
 */
var jump = function (nums) {
  let jumps = 0;
  let end = 0;
  let farthest = 0;
  for (let at = 0; at < nums.length - 1; at++) {
    farthest = Math.max(farthest, at + nums[at]);
    if (at === end) {
      jumps++;
      end = farthest;
    }
  }
  return jumps;
};
