// `indexOf` and `lastIndexOf` search the array for each number.
var singleNumber = function (nums) {
  return nums.find((num) => nums.indexOf(num) === nums.lastIndexOf(num));
};
