// All but one element is what comes before it, times what comes after it.
class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int length = nums.size();
        // On the way to a 0 a product may outgrow an int. Unsigned, it wraps safely.
        vector<unsigned> before(length, 1), after(length, 1);
        for (int index = 1; index < length; ++index) {
            before[index] = before[index - 1] * nums[index - 1];
        }
        for (int index = length - 2; index >= 0; --index) {
            after[index] = after[index + 1] * nums[index + 1];
        }

        vector<int> products(length);
        for (int index = 0; index < length; ++index) {
            products[index] = static_cast<int>(before[index] * after[index]);
        }
        return products;
    }
};
