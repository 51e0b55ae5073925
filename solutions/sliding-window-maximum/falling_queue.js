// A number is of no more use once one as large comes after it. The rest fall
// from front to back, so the front is the largest of the window.

/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number[]}
 */
var maxSlidingWindow = function (nums, k) {
  // `shift` may move a whole array, so the queue is a ring of k indices. It
  // runs from `front` up to, but not including, `back`.
  const ring = new Array(k).fill(0);
  let front = 0;
  let back = 0;
  const largest = [];
  for (let right = 0; right < nums.length; right++) {
    if (front < back && ring[front % k] === right - k) front++;
    while (front < back && nums[ring[(back - 1) % k]] <= nums[right]) back--;
    ring[back % k] = right;
    back++;
    if (right >= k - 1) largest.push(nums[ring[front % k]]);
  }
  return largest;
};
