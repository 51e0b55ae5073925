// A rotation makes no difference to a search that looks at everything.
class Solution {
public:
    int search(vector<int>& nums, int target) {
        for (size_t index = 0; index < nums.size(); ++index) {
            if (nums[index] == target) return index;
        }
        return -1;
    }
};
