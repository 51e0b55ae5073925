// A value is a repeat if it is already in the set of those before it.
class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_set<int> seen;
        for (int value : nums) {
            bool isNew = seen.insert(value).second;
            if (!isNew) return true;
        }
        return false;
    }
};
