// Read each value as a link to that index. Two links lead to the repeated
// value, so it is where the path from index 0 enters a cycle.
function findDuplicate(nums: number[]): number {
  let slow = 0;
  let fast = 0;
  do {
    slow = nums[slow];
    fast = nums[nums[fast]];
  } while (slow !== fast);

  // From here and from the start, equal walks end on the entrance.
  let entrance = 0;
  while (entrance !== slow) {
    entrance = nums[entrance];
    slow = nums[slow];
  }
  return entrance;
}
