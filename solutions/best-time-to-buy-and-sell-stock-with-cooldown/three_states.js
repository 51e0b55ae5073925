// The best balance at the end of a day, in each of three states: holding a
// share, having sold one that day, and being free to buy. A sale reaches the
// free state a day late, which is the cooldown.

/**
 * @param {number[]} prices
 * @return {number}
 */
var maxProfit = function (prices) {
  let holding = -prices[0];
  let sold = 0;
  let free = 0;
  for (const price of prices) {
    const soldToday = holding + price;
    holding = Math.max(holding, free - price);
    free = Math.max(free, sold);
    sold = soldToday;
  }
  return Math.max(sold, free);
};
