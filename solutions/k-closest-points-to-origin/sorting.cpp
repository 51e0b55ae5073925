// The square of the distance sorts the points as the distance would.
class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        auto squared = [](const vector<int>& at) { return at[0] * at[0] + at[1] * at[1]; };
        vector<vector<int>> byDistance = points;
        sort(byDistance.begin(), byDistance.end(),
             [&](const auto& one, const auto& other) { return squared(one) < squared(other); });
        byDistance.resize(k);
        return byDistance;
    }
};
