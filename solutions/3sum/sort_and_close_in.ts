// Fix the least value, and close in on the other two from both ends. Trying
// each least and each middle value only once keeps repeats out.
function threeSum(nums: number[]): number[][] {
  nums.sort((a, b) => a - b); // without a comparator, they are sorted as text
  const triplets: number[][] = [];
  for (let first = 0; first < nums.length && nums[first] <= 0; first++) {
    if (first > 0 && nums[first] === nums[first - 1]) continue;
    let left = first + 1;
    let right = nums.length - 1;
    while (left < right) {
      const sum = nums[first] + nums[left] + nums[right];
      if (sum < 0) {
        left++;
      } else if (sum > 0) {
        right--;
      } else {
        const middle = nums[left];
        triplets.push([nums[first], middle, nums[right]]);
        while (left < right && nums[left] === middle) left++;
      }
    }
  }
  return triplets;
}
