// Split the range into numbers larger than a random pivot, equal to it, and
// smaller. Go on only in the part that holds index k - 1. The equal ones are
// those from `first` to `last`.

/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number}
 */
var findKthLargest = function (nums, k) {
  const swap = (one, other) => {
    [nums[one], nums[other]] = [nums[other], nums[one]];
  };
  let [low, high] = [0, nums.length - 1];
  while (true) {
    const pivot = nums[low + Math.floor(Math.random() * (high - low + 1))];
    let [first, at, last] = [low, low, high];
    while (at <= last) {
      if (nums[at] > pivot) swap(at++, first++);
      else if (nums[at] < pivot) swap(at, last--);
      else at++;
    }

    if (k - 1 < first) high = first - 1;
    else if (k - 1 > last) low = last + 1;
    else return pivot;
  }
};
