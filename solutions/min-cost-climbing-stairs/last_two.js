// The cheapest way to stand on a step is its price plus the cheaper of the
// totals one and two steps back. The top is reached in the same way, for free.

/**
 * @param {number[]} cost
 * @return {number}
 */
var minCostClimbingStairs = function (cost) {
  let [twoBack, oneBack] = [0, 0];
  for (const price of cost) {
    [twoBack, oneBack] = [oneBack, price + Math.min(twoBack, oneBack)];
  }
  return Math.min(twoBack, oneBack);
};
