// A step is reached from one of the two below it, so its count of ways is the
// sum of theirs. No older count is needed.

/**
 * @param {number} n
 * @return {number}
 */
var climbStairs = function (n) {
  let [below, here] = [1, 1]; // the ways to reach the floor, and step 1
  for (let step = 2; step <= n; step++) {
    [below, here] = [here, below + here];
  }
  return here;
};
