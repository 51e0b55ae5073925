// `lastIndexOf` reads all the later numbers, for each number.
var findDuplicate = function (nums) {
  return nums.find((value, at) => nums.lastIndexOf(value) !== at);
};
