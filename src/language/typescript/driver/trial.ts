// Compiled when the driver is built. It takes tsc through the code that most solutions need.
class Tally<T> {
  private counts = new Map<T, number>();

  add(item: T): number {
    this.counts.set(item, (this.counts.get(item) ?? 0) + 1);
    return this.counts.size;
  }
}

function group(words: string[], limit: number | null): string[][] {
  const [tally, seen] = [new Tally<string>(), new Set(words)];
  const groups = Array.from({ length: limit ?? 1 }, () => Array(0).fill(""));
  const place = (at: number): boolean => {
    if (at === words.length || !seen.has(`${words[at]}`)) return false;
    groups[tally.add(words[at]) % groups.length].push(words[at]);
    return true;
  };
  for (let at = 0; place(at); at++) continue;
  for (const each of groups) while (each.length > Math.max(1, -limit)) each.pop();
  return [...groups].sort((a, b) => a.length - b.length).map((each) => each.slice());
}
