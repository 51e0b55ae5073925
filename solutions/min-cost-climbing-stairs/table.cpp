// totals[step] is the least that it costs to stand on that step, its own price
// included. The top is reached from either of the last two steps.
class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        int steps = cost.size();
        vector<int> totals(steps);
        totals[0] = cost[0];
        totals[1] = cost[1];
        for (int step = 2; step < steps; ++step) {
            totals[step] = cost[step] + min(totals[step - 1], totals[step - 2]);
        }
        return min(totals[steps - 1], totals[steps - 2]);
    }
};
