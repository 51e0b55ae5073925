// A sale today earns most if the share was bought at the lowest price so far.

/**
 * @param {number[]} prices
 * @return {number}
 */
var maxProfit = function (prices) {
  let cheapest = prices[0];
  let best = 0;
  for (const price of prices) {
    cheapest = Math.min(cheapest, price);
    best = Math.max(best, price - cheapest);
  }
  return best;
};
