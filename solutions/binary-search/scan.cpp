// Look at each number in turn. This makes no use of their order.
class Solution {
public:
    int search(vector<int>& nums, int target) {
        int length = nums.size();
        for (int index = 0; index < length; ++index) {
            if (nums[index] == target) return index;
        }
        return -1;
    }
};
