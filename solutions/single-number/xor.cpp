// x ^ x is 0, and the order does not matter. So in the XOR of all the numbers
// the pairs cancel, and the single value is left.
class Solution {
public:
    int singleNumber(vector<int>& nums) {
        int single = 0;
        for (int num : nums) single ^= num;
        return single;
    }
};
