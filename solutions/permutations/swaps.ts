// The numbers before `place` are settled, and the rest are unused. Swap each
// unused one into that place, arrange the others, and swap it back.
function permute(nums: number[]): number[][] {
  const found: number[][] = [];

  const arrange = (place: number): void => {
    if (place === nums.length) {
      found.push([...nums]);
      return;
    }
    for (let i = place; i < nums.length; i++) {
      [nums[place], nums[i]] = [nums[i], nums[place]];
      arrange(place + 1);
      [nums[place], nums[i]] = [nums[i], nums[place]];
    }
  };

  arrange(0);
  return found;
}
