// The shorter wall can do no better with a nearer partner: the container would
// be narrower, and no deeper. So measure the pair, and drop that wall.

/**
 * @param {number[]} height
 * @return {number}
 */
var maxArea = function (height) {
  let most = 0;
  let left = 0;
  let right = height.length - 1;
  while (left < right) {
    const depth = Math.min(height[left], height[right]);
    most = Math.max(most, (right - left) * depth);
    if (height[left] < height[right]) left++;
    else right--;
  }
  return most;
};
