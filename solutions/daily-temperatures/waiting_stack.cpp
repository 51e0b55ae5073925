// Days wait on a stack for a warmer one. The coldest is on top, so today
// settles days from the top until it meets one that is as warm.
class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int days = temperatures.size();
        vector<int> waits(days);
        stack<int> waiting;
        for (int today = 0; today < days; ++today) {
            while (!waiting.empty() &&
                   temperatures[waiting.top()] < temperatures[today]) {
                waits[waiting.top()] = today - waiting.top();
                waiting.pop();
            }
            waiting.push(today);
        }
        return waits;
    }
};
