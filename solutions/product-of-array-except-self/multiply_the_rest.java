// Work out each product afresh, passing over one index.
class Solution {
    public int[] productExceptSelf(int[] nums) {
        int[] products = new int[nums.length];
        for (int leftOut = 0; leftOut < nums.length; leftOut++) {
            int product = 1;
            for (int index = 0; index < nums.length; index++) {
                if (index != leftOut) product *= nums[index];
            }
            products[leftOut] = product;
        }
        return products;
    }
}
