// No number in `lower` is larger than any in `upper`, and `lower` is as long
// or one longer. So the median is at their tops.
class MedianFinder {
  private readonly lower = new MinHeap(); // negated: the largest is on top
  private readonly upper = new MinHeap();

  addNum(num: number): void {
    const { lower, upper } = this;
    lower.push(-num);
    upper.push(-lower.pop());
    if (upper.size > lower.size) lower.push(-upper.pop());
  }

  findMedian(): number {
    const { lower, upper } = this;
    return lower.size > upper.size ? -lower.top : (upper.top - lower.top) / 2;
  }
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
