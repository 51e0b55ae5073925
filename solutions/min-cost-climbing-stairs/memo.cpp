// Finishing from a step costs that step, plus the cheaper finish from the two
// above it. Each step's answer is remembered.
class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        vector<int> memo(cost.size(), unknown);
        return min(finishFrom(0, cost, memo), finishFrom(1, cost, memo));
    }

private:
    static constexpr int unknown = -1;

    int finishFrom(size_t step, const vector<int>& cost, vector<int>& memo) {
        if (step >= cost.size()) return 0;
        if (memo[step] != unknown) return memo[step];
        int onwards = min(finishFrom(step + 1, cost, memo), finishFrom(step + 2, cost, memo));
        return memo[step] = cost[step] + onwards;
    }
};
