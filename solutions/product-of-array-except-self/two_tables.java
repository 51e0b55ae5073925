// All but one element is what comes before it, times what comes after it.
class Solution {
    public int[] productExceptSelf(int[] nums) {
        int length = nums.length;
        int[] before = new int[length], after = new int[length];
        before[0] = 1;
        for (int index = 1; index < length; index++) {
            before[index] = before[index - 1] * nums[index - 1];
        }
        after[length - 1] = 1;
        for (int index = length - 2; index >= 0; index--) {
            after[index] = after[index + 1] * nums[index + 1];
        }

        int[] products = new int[length];
        Arrays.setAll(products, index -> before[index] * after[index]);
        return products;
    }
}
