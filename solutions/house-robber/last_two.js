// Skip a house and keep the best up to one back, or rob it and add its cash to
// the best up to two back.

/**
 * @param {number[]} nums
 * @return {number}
 */
var rob = function (nums) {
  let [twoBack, oneBack] = [0, 0];
  for (const cash of nums) {
    [twoBack, oneBack] = [oneBack, Math.max(oneBack, twoBack + cash)];
  }
  return oneBack;
};
