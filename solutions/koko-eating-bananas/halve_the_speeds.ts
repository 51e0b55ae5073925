// A higher speed never takes longer, so halve the range of speeds. All below
// `low` are too slow, and `high` is always enough.
function minEatingSpeed(piles: number[], h: number): number {
  let low = 1;
  let high = piles.reduce((largest, pile) => Math.max(largest, pile));
  while (low < high) {
    const speed = Math.floor((low + high) / 2);
    let hours = 0;
    for (const pile of piles) hours += Math.ceil(pile / speed);
    if (hours <= h) {
      high = speed;
    } else {
      low = speed + 1;
    }
  }
  return low;
}
