// Choose a value for each place, not a position in nums. Equal numbers are
// then a single choice, and no permutation is built twice.
function permuteUnique(nums: number[]): number[][] {
  const left = new Map<number, number>(); // the unused copies of each value
  for (const num of nums) left.set(num, (left.get(num) ?? 0) + 1);
  const order: number[] = [];
  const found: number[][] = [];

  const arrange = (): void => {
    if (order.length === nums.length) {
      found.push([...order]);
      return;
    }
    for (const [value, copies] of left) {
      if (copies === 0) continue;
      left.set(value, copies - 1);
      order.push(value);
      arrange();
      order.pop();
      left.set(value, copies);
    }
  };

  arrange();
  return found;
}
