// The indices and the length make up all of 0 to n. XOR them with the values,
// and every number comes twice and cancels, but for the missing one.

/**
 * @param {number[]} nums
 * @return {number}
 */
var missingNumber = function (nums) {
  let missing = nums.length;
  for (let index = 0; index < nums.length; index++) {
    missing ^= index ^ nums[index];
  }
  return missing;
};
