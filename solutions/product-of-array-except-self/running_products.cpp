// The first pass writes the product of all that is before each index. The
// second multiplies it by the product of all that is after.
class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int length = nums.size();
        vector<int> products(length);
        for (int index = 0, before = 1; index < length; ++index) {
            products[index] = before;
            before *= nums[index];
        }
        for (int index = length - 1, after = 1; index >= 0; --index) {
            products[index] *= after;
            after *= nums[index];
        }
        return products;
    }
};
