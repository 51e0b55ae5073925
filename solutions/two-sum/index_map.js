// Each value needs one particular partner. The map holds only earlier
// elements, so none can pair with itself.

/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number[]}
 */
var twoSum = function (nums, target) {
  const indexOf = new Map();
  for (let index = 0; index < nums.length; index++) {
    const earlier = indexOf.get(target - nums[index]);
    if (earlier !== undefined) return [earlier, index];
    indexOf.set(nums[index], index);
  }
  return [];
};
