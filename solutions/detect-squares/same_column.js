// Another point in the query's column fixes one side. The square then lies to
// its left or to its right, and the copies of its corners multiply.

class DetectSquares {
  /**
   * For each x, the number of copies at each y.
   * @type {Map<number, Map<number, number>>}
   */
  columns = new Map();

  /** @param {number[]} point */
  add([x, y]) {
    const column = this.columns.get(x) ?? new Map();
    column.set(y, this.at(x, y) + 1);
    this.columns.set(x, column);
  }

  /**
   * @param {number[]} point
   * @return {number}
   */
  count([x, y]) {
    let ways = 0;
    for (const [otherY, copies] of this.columns.get(x) ?? []) {
      const side = otherY - y;
      if (side === 0) continue;
      for (const otherX of [x - side, x + side]) {
        ways += copies * this.at(otherX, y) * this.at(otherX, otherY);
      }
    }
    return ways;
  }

  at(x, y) {
    return this.columns.get(x)?.get(y) ?? 0;
  }
}
