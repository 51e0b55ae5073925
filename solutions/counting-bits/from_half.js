// Without its last bit, a number is its half, which is already counted. So its
// count is that one, plus the last bit.

/**
 * @param {number} n
 * @return {number[]}
 */
var countBits = function (n) {
  const counts = new Array(n + 1).fill(0);
  for (let num = 1; num <= n; num++) {
    counts[num] = counts[num >> 1] + (num & 1);
  }
  return counts;
};
