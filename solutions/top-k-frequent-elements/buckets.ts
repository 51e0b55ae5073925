// A count is at most n, so it can be an index. The last place is never tied,
// so whole buckets add up to exactly k values.
function topKFrequent(nums: number[], k: number): number[] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  const length = nums.length + 1;
  const withCount: number[][] = Array.from({ length }, () => []);
  for (const [value, count] of counts) withCount[count].push(value);

  const top: number[] = [];
  for (let count = nums.length; top.length < k; count--) {
    for (const value of withCount[count]) top.push(value);
  }
  return top;
}
