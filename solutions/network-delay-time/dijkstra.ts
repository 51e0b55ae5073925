// Arrivals leave the heap in order of time. So a node's first is its earliest,
// and the last node to have a first one gives the answer.
function networkDelayTime(times: number[][], n: number, k: number): number {
  const links: number[][][] = Array.from({ length: n + 1 }, () => []);
  for (const [source, target, delay] of times) {
    links[source].push([target, delay]);
  }

  const heard = new Set<number>();
  const arrivals = new MinHeap();
  arrivals.push([0, k]);
  while (arrivals.size > 0) {
    const [time, node] = arrivals.pop();
    if (heard.has(node)) continue;
    heard.add(node);
    if (heard.size === n) return time;
    for (const [target, delay] of links[node]) {
      arrivals.push([time + delay, target]);
    }
  }
  return -1;
}

// The language has no heap of its own. This one orders by the first item.
class MinHeap {
  private readonly entries: number[][] = [];

  get size(): number {
    return this.entries.length;
  }

  push(entry: number[]): void {
    const { entries } = this;
    let at = entries.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (entries[parent][0] <= entry[0]) break;
      entries[at] = entries[parent];
      at = parent;
    }
    entries[at] = entry;
  }

  pop(): number[] {
    const { entries } = this;
    const least = entries[0];
    const last = entries.pop()!;
    let at = 0;
    for (let child = 1; child < entries.length; child = 2 * at + 1) {
      const right = entries[child + 1];
      if (right && right[0] < entries[child][0]) child++;
      if (last[0] <= entries[child][0]) break;
      entries[at] = entries[child];
      at = child;
    }
    if (entries.length > 0) entries[at] = last;
    return least;
  }
}
