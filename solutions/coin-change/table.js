// Some coin comes last. So the fewest coins for a total is one more than the
// fewest for that total less a coin, whichever coin makes it least.

/**
 * @param {number[]} coins
 * @param {number} amount
 * @return {number}
 */
var coinChange = function (coins, amount) {
  const impossible = amount + 1; // more coins than any answer has
  const fewest = new Array(amount + 1).fill(impossible);
  fewest[0] = 0;
  for (let total = 1; total <= amount; total++) {
    for (const coin of coins) {
      if (coin > total) continue;
      fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
    }
  }
  return fewest[amount] === impossible ? -1 : fewest[amount];
};
