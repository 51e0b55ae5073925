// Only the k largest numbers matter. The smallest of them is the answer, and
// is also the next to be dropped.
class KthLargest {
  private readonly k: number;
  private readonly largest = new MinHeap();

  constructor(k: number, nums: number[]) {
    this.k = k;
    for (const num of nums) this.add(num);
  }

  add(val: number): number {
    this.largest.push(val);
    if (this.largest.size > this.k) this.largest.pop();
    return this.largest.top;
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
