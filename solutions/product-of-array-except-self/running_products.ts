// The first pass writes the product of all that is before each index. The
// second multiplies it by the product of all that is after.
function productExceptSelf(nums: number[]): number[] {
  const products = new Array<number>(nums.length);
  for (let index = 0, before = 1; index < nums.length; index++) {
    products[index] = before;
    before *= nums[index];
  }
  for (let index = nums.length - 1, after = 1; index >= 0; index--) {
    products[index] *= after;
    after *= nums[index];
  }
  return products;
}
