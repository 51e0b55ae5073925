// Two equal numbers tried in the same place lead to the same subsets. Sort,
// so that they are neighbours, and try only the first.

/**
 * @param {number[]} nums
 * @return {number[][]}
 */
var subsetsWithDup = function (nums) {
  nums.sort((a, b) => a - b);
  const chosen = [];
  const found = [];

  const grow = (start) => {
    found.push([...chosen]);
    for (let i = start; i < nums.length; i++) {
      if (i > start && nums[i] === nums[i - 1]) continue;
      chosen.push(nums[i]);
      grow(i + 1);
      chosen.pop();
    }
  };

  grow(0);
  return found;
};
