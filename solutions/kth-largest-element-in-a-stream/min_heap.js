// Only the k largest numbers matter. The smallest of them is the answer, and
// is also the next to be dropped.

class KthLargest {
  largest = new MinHeap();

  /**
   * @param {number} k
   * @param {number[]} nums
   */
  constructor(k, nums) {
    this.k = k;
    for (const num of nums) this.add(num);
  }

  /**
   * @param {number} val
   * @return {number}
   */
  add(val) {
    this.largest.push(val);
    if (this.largest.items.length > this.k) this.largest.pop();
    return this.largest.items[0];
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
