// What lies below a value never changes while it is there. So each value can
// carry the minimum of itself and all below it.
class MinStack {
  private readonly entries: { value: number; smallest: number }[] = [];

  push(val: number): void {
    const below = this.entries.length > 0 ? this.getMin() : val;
    this.entries.push({ value: val, smallest: Math.min(val, below) });
  }

  pop(): void {
    this.entries.pop();
  }

  top(): number {
    return this.entries[this.entries.length - 1].value;
  }

  getMin(): number {
    return this.entries[this.entries.length - 1].smallest;
  }
}
