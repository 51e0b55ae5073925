// What lies below a value never changes while it is there. So each value can
// carry the minimum of itself and all below it.

class MinStack {
  /** @type {{value: number, smallest: number}[]} */
  entries = [];

  /** @param {number} val */
  push(val) {
    const below = this.entries.length > 0 ? this.getMin() : val;
    this.entries.push({ value: val, smallest: Math.min(val, below) });
  }

  pop() {
    this.entries.pop();
  }

  /** @return {number} */
  top() {
    return this.entries[this.entries.length - 1].value;
  }

  /** @return {number} */
  getMin() {
    return this.entries[this.entries.length - 1].smallest;
  }
}
