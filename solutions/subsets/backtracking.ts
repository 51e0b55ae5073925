// Grow one list, only ever with a number from further right. Each stage of
// that list is a subset, and there is just one way to reach it.
function subsets(nums: number[]): number[][] {
  const chosen: number[] = [];
  const found: number[][] = [];

  const grow = (start: number): void => {
    found.push([...chosen]);
    for (let i = start; i < nums.length; i++) {
      chosen.push(nums[i]);
      grow(i + 1);
      chosen.pop();
    }
  };

  grow(0);
  return found;
}
