// A max-heap hands over the two heaviest stones, and finds the place for what
// is left of them.

/**
 * @param {number[]} stones
 * @return {number}
 */
var lastStoneWeight = function (stones) {
  const pile = new MinHeap(); // negated: the heaviest is on top
  for (const stone of stones) pile.push(-stone);
  while (pile.items.length > 1) {
    const heaviest = -pile.pop();
    const second = -pile.pop();
    if (heaviest !== second) pile.push(-(heaviest - second));
  }
  return pile.items.length > 0 ? -pile.items[0] : 0;
};

// The language has no heap of its own.
class MinHeap {
  /** @type {number[]} */
  items = [];

  /** @param {number} item */
  push(item) {
    const { items } = this;
    let at = items.length;
    for (; at > 0 && items[(at - 1) >> 1] > item; at = (at - 1) >> 1) {
      items[at] = items[(at - 1) >> 1];
    }
    items[at] = item;
  }

  /** @return {number} */
  pop() {
    const { items } = this;
    const [least, last] = [items[0], items.pop()];
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && items[child + 1] < items[child]) child++;
      if (last <= items[child]) break;
      items[at] = items[child];
      at = child;
    }
    if (items.length > 0) items[at] = last;
    return least;
  }
}
