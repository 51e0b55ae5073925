// After r rounds, each price is the cheapest with at most r flights. A round
// reads only the prices of the one before, so it adds at most one flight.
function findCheapestPrice(
  n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  const price = new Array<number>(n).fill(Infinity);
  price[src] = 0;
  for (let round = 0; round <= k; round++) {
    const before = [...price];
    for (const [from, to, fare] of flights) {
      price[to] = Math.min(price[to], before[from] + fare);
    }
  }
  return price[dst] === Infinity ? -1 : price[dst];
}
