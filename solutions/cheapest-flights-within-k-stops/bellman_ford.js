// After r rounds, each price is the cheapest with at most r flights. A round
// reads only the prices of the one before, so it adds at most one flight.

/**
 * @param {number} n
 * @param {number[][]} flights
 * @param {number} src
 * @param {number} dst
 * @param {number} k
 * @return {number}
 */
var findCheapestPrice = function (n, flights, src, dst, k) {
  const price = new Array(n).fill(Infinity);
  price[src] = 0;
  for (let round = 0; round <= k; round++) {
    const before = [...price];
    for (const [from, to, fare] of flights) {
      price[to] = Math.min(price[to], before[from] + fare);
    }
  }
  return price[dst] === Infinity ? -1 : price[dst];
};
