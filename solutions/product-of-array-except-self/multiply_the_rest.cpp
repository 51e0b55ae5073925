// Work out each product afresh, passing over one index.
class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        vector<int> products;
        for (size_t leftOut = 0; leftOut < nums.size(); ++leftOut) {
            // On the way to a 0 the product may outgrow an int. Unsigned, it wraps safely.
            unsigned product = 1;
            for (size_t index = 0; index < nums.size(); ++index) {
                if (index != leftOut) product *= nums[index];
            }
            products.push_back(static_cast<int>(product));
        }
        return products;
    }
};
