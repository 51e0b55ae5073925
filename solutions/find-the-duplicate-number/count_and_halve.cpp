// If more than `middle` numbers are at most `middle`, two of them are equal.
// If not, the repeated value is larger.
class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        int low = 1, high = static_cast<int>(nums.size()) - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            auto isLow = [&](int number) { return number <= middle; };
            if (count_if(nums.begin(), nums.end(), isLow) > middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
};
