// A max-heap hands over the two heaviest stones, and finds the place for what
// is left of them.
function lastStoneWeight(stones: number[]): number {
  const pile = new MinHeap(); // negated: the heaviest is on top
  for (const stone of stones) pile.push(-stone);
  while (pile.size > 1) {
    const heaviest = -pile.pop();
    const second = -pile.pop();
    if (heaviest !== second) pile.push(-(heaviest - second));
  }
  return pile.size > 0 ? -pile.top : 0;
}

// The language has no heap of its own.
class MinHeap {
  private readonly items: number[] = [];

  get size(): number {
    return this.items.length;
  }

  get top(): number {
    return this.items[0];
  }

  push(item: number): void {
    const { items } = this;
    let at = items.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (items[parent] <= item) break;
      items[at] = items[parent];
      at = parent;
    }
    items[at] = item;
  }

  pop(): number {
    const { items } = this;
    const least = items[0];
    const last = items.pop()!;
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
