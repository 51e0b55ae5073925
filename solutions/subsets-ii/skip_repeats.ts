// Two equal numbers tried in the same place lead to the same subsets. Sort,
// so that they are neighbours, and try only the first.
function subsetsWithDup(nums: number[]): number[][] {
  nums.sort((a, b) => a - b);
  const chosen: number[] = [];
  const found: number[][] = [];

  const grow = (start: number): void => {
    found.push([...chosen]);
    for (let i = start; i < nums.length; i++) {
      if (i > start && nums[i] === nums[i - 1]) continue;
      chosen.push(nums[i]);
      grow(i + 1);
      chosen.pop();
    }
  };

  grow(0);
  return found;
}
