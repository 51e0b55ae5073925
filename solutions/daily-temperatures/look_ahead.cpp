// From each day, walk forward to the first warmer one.
class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = temperatures.size();
        vector<int> waits(n);
        for (int day = 0; day < n; ++day) {
            for (int later = day + 1; later < n; ++later) {
                if (temperatures[later] > temperatures[day]) {
                    waits[day] = later - day;
                    break;
                }
            }
        }
        return waits;
    }
};
