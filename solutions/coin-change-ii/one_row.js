// The kinds of coin come in one at a time, so no way is counted in two orders.
// Going up through the totals lets a coin be used again.

/**
 * @param {number} amount
 * @param {number[]} coins
 * @return {number}
 */
var change = function (amount, coins) {
  // A count may be rounded, but only one that is no part of the answer.
  const ways = new Array(amount + 1).fill(0);
  ways[0] = 1;
  for (const coin of coins) {
    for (let total = coin; total <= amount; total++) {
      ways[total] += ways[total - coin];
    }
  }
  return ways[amount];
};
