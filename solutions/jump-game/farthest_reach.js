// A jump may fall short, so every index up to the farthest one is in reach.
// The walk is stuck only if it gets ahead of that.

/**
 * @param {number[]} nums
 * @return {boolean}
 */
var canJump = function (nums) {
  let reach = 0;
  for (let at = 0; at < nums.length; at++) {
    if (at > reach) return false;
    reach = Math.max(reach, at + nums[at]);
  }
  return true;
};
