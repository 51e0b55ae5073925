// A sale today earns most if the share was bought at the lowest price so far.
function maxProfit(prices: number[]): number {
  let cheapest = prices[0];
  let best = 0;
  for (const price of prices) {
    cheapest = Math.min(cheapest, price);
    best = Math.max(best, price - cheapest);
  }
  return best;
}
