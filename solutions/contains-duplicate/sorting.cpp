// Once sorted, equal values are neighbours.
class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        vector<int> ordered = nums;
        sort(ordered.begin(), ordered.end());
        return adjacent_find(ordered.begin(), ordered.end()) != ordered.end();
    }
};
