// Running dry rules out every start since the current one, as each was reached
// with fuel to spare or none. The start that is left works if there is enough
// gas in all.
class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int count = gas.size();
        int start = 0, tank = 0, total = 0;
        for (int station = 0; station < count; ++station) {
            int gain = gas[station] - cost[station];
            total += gain;
            tank += gain;
            if (tank < 0) {
                start = station + 1;
                tank = 0;
            }
        }
        return total >= 0 ? start : -1;
    }
};
