// After r rounds, every path of up to r links has been tried. No shortest path
// has more than n - 1.
class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        const int never = INT_MAX / 2;  // leaves room to add a delay
        vector<int> arrival(n + 1, never);
        arrival[k] = 0;
        for (int round = 1; round < n; ++round) {
            for (const auto& link : times) {
                int source = link[0], target = link[1], delay = link[2];
                arrival[target] = min(arrival[target], arrival[source] + delay);
            }
        }
        int latest = *max_element(arrival.begin() + 1, arrival.end());
        return latest == never ? -1 : latest;
    }
};
