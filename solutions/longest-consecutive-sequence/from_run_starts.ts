// Count a run only from its first number, which has no predecessor in the set.
// Going through the set, and not the list, tries each start once.
function longestConsecutive(nums: number[]): number {
  const present = new Set(nums);
  let longest = 0;
  for (const start of present) {
    if (present.has(start - 1)) continue;
    let end = start + 1;
    while (present.has(end)) end++;
    longest = Math.max(longest, end - start);
  }
  return longest;
}
