// `indexOf` reads all the later values, for each value.
var twoSum = function (nums, target) {
  for (let at = 0; at < nums.length; at++) {
    const partner = nums.indexOf(target - nums[at], at + 1);
    if (partner >= 0) return [at, partner];
  }
  return [];
};
