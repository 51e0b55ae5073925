// Grow one tree by its cheapest link to a point outside. Only the newest point
// can make a link cheaper than those already known.
class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        int count = points.size(), newest = 0, total = 0;
        vector<int> cost(count, INT_MAX);  // of the cheapest link to the tree
        vector<bool> isJoined(count);
        for (int links = 1; links < count; ++links) {
            isJoined[newest] = true;
            int nearest = -1;
            for (int point = 0; point < count; ++point) {
                if (isJoined[point]) continue;
                int distance = abs(points[point][0] - points[newest][0]) +
                               abs(points[point][1] - points[newest][1]);
                cost[point] = min(cost[point], distance);
                if (nearest < 0 || cost[point] < cost[nearest]) nearest = point;
            }
            total += cost[nearest];
            newest = nearest;
        }
        return total;
    }
};
