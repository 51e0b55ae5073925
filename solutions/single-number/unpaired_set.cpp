// A value enters the set with its first copy, and leaves with its second. This
// takes O(n) space, which is more than the problem allows.
class Solution {
public:
    int singleNumber(vector<int>& nums) {
        unordered_set<int> unpaired;
        for (int num : nums) {
            if (unpaired.count(num)) {
                unpaired.erase(num);
            } else {
                unpaired.insert(num);
            }
        }
        return *unpaired.begin();
    }
};
