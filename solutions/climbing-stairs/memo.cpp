// The last move was of one step or of two. Each step's count is remembered.
class Solution {
public:
    int climbStairs(int n) {
        vector<int> memo(n + 1);
        return waysTo(n, memo);
    }

private:
    // No count is 0, so in the memo that means not yet known.
    int waysTo(int step, vector<int>& memo) {
        if (step <= 1) return 1;
        if (memo[step] == 0) memo[step] = waysTo(step - 1, memo) + waysTo(step - 2, memo);
        return memo[step];
    }
};
