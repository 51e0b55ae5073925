class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int sum = accumulate(nums.begin(), nums.end(), 0);
        if (sum & 1) return false;
        int half = sum / 2;
        vector<char> can(half + 1, 0);
        can[0] = 1;
        for (int x : nums) {
            for (int s = x; s <= half; s++) {
                if (can[s - x]) can[s] = 1;
            }
        }
        return can[half];
    }
};
