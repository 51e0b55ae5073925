// The smallest card that is left must begin a straight, and so must each of
// its copies. Take all those straights at once.

/**
 * @param {number[]} hand
 * @param {number} groupSize
 * @return {boolean}
 */
var isNStraightHand = function (hand, groupSize) {
  const left = new Map();
  for (const card of hand) left.set(card, (left.get(card) ?? 0) + 1);
  for (const first of [...left.keys()].sort((a, b) => a - b)) {
    const straights = left.get(first) ?? 0;
    if (straights === 0) continue;
    for (let card = first; card < first + groupSize; card++) {
      const count = left.get(card) ?? 0;
      if (count < straights) return false;
      left.set(card, count - straights);
    }
  }
  return true;
};
