// For each query, look at every interval.
class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        vector<int> sizes;
        for (int query : queries) sizes.push_back(smallest(query, intervals));
        return sizes;
    }

private:
    static int smallest(int query, const vector<vector<int>>& intervals) {
        int best = -1;
        for (const auto& interval : intervals) {
            int left = interval[0], right = interval[1];
            if (query < left || query > right) continue;
            int size = right - left + 1;
            if (best == -1 || size < best) best = size;
        }
        return best;
    }
};
