// The cheapest link from the tree to a point outside is always safe to add.
// Find it by measuring every such link, in every round.
class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        vector<vector<int>> inside{points[0]}, outside(points.begin() + 1, points.end());
        int total = 0;
        while (!outside.empty()) {
            int cheapest = INT_MAX;
            size_t nearest = 0;
            for (size_t at = 0; at < outside.size(); ++at) {
                for (const auto& other : inside) {
                    int cost = abs(outside[at][0] - other[0]) + abs(outside[at][1] - other[1]);
                    if (cost < cheapest) {
                        cheapest = cost;
                        nearest = at;
                    }
                }
            }
            inside.push_back(outside[nearest]);
            outside.erase(outside.begin() + nearest);
            total += cheapest;
        }
        return total;
    }
};
