// Another point in the query's column fixes one side. The square then lies to
// its left or to its right, and the copies of its corners multiply.
class DetectSquares {
  // For each x, the number of copies at each y.
  private readonly columns = new Map<number, Map<number, number>>();

  add(point: number[]): void {
    const [x, y] = point;
    const column = this.columns.get(x) ?? new Map<number, number>();
    column.set(y, this.at(x, y) + 1);
    this.columns.set(x, column);
  }

  count(point: number[]): number {
    const [x, y] = point;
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

  private at(x: number, y: number): number {
    return this.columns.get(x)?.get(y) ?? 0;
  }
}
