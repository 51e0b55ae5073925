// Each value needs one particular partner. The map holds only earlier
// elements, so none can pair with itself.
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> indexOf;
        for (int index = 0; index < (int)nums.size(); ++index) {
            auto partner = indexOf.find(target - nums[index]);
            if (partner != indexOf.end()) return {partner->second, index};
            indexOf[nums[index]] = index;
        }
        return {};
    }
};
