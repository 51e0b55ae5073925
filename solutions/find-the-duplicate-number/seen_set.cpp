// The first number that has been seen before is the repeated one.
class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        unordered_set<int> seen;
        for (int number : nums) {
            bool isNew = seen.insert(number).second;
            if (!isNew) return number;
        }
        return -1;
    }
};
