// x ^ x is 0, and the order does not matter. So in the XOR of all the numbers
// the pairs cancel, and the single value is left.
function singleNumber(nums: number[]): number {
  return nums.reduce((single, num) => single ^ num, 0);
}
