// No number in `lower` is larger than any in `upper`, and `lower` is as long
// or one longer. So the median is at their tops.

class MedianFinder {
  lower = new MinHeap(); // negated, so that the largest is on top
  upper = new MinHeap();

  /** @param {number} num */
  addNum(num) {
    this.lower.push(-num);
    this.upper.push(-this.lower.pop());
    if (this.upper.items.length > this.lower.items.length) this.lower.push(-this.upper.pop());
  }

  /** @return {number} */
  findMedian() {
    const [lower, upper] = [this.lower.items, this.upper.items];
    return lower.length > upper.length ? -lower[0] : (upper[0] - lower[0]) / 2;
  }
}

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
