// Take the queries in rising order. A heap holds the intervals that have begun,
// smallest on top, and one that has ended is dropped when it comes to the top.
class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals,
                            vector<int>& queries) {
        sort(intervals.begin(), intervals.end());
        vector<int> order(queries.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(),
             [&](int a, int b) { return queries[a] < queries[b]; });

        using Entry = pair<int, int>;  // a size, and its right end
        priority_queue<Entry, vector<Entry>, greater<>> begun;
        vector<int> sizes(queries.size(), -1);
        size_t next = 0;
        for (int at : order) {
            int query = queries[at];
            while (next < intervals.size() && intervals[next][0] <= query) {
                int left = intervals[next][0], right = intervals[next][1];
                begun.emplace(right - left + 1, right);
                ++next;
            }
            while (!begun.empty() && begun.top().second < query) begun.pop();
            if (!begun.empty()) sizes[at] = begun.top().first;
        }
        return sizes;
    }
};
