// Take the links from the cheapest up, and skip any whose ends are already
// connected.
class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        int n = points.size();
        vector<tuple<int, int, int>> links;
        for (int point = 0; point < n; ++point) {
            for (int other = 0; other < point; ++other) {
                int cost = abs(points[point][0] - points[other][0]) +
                           abs(points[point][1] - points[other][1]);
                links.emplace_back(cost, point, other);
            }
        }
        sort(links.begin(), links.end());

        parent.resize(n);
        iota(parent.begin(), parent.end(), 0);
        int total = 0;
        for (auto [cost, point, other] : links) {
            if (root(point) != root(other)) {
                parent[root(point)] = root(other);
                total += cost;
            }
        }
        return total;
    }

private:
    vector<int> parent;

    int root(int point) {
        while (parent[point] != point) {
            parent[point] = parent[parent[point]];  // halves the path
            point = parent[point];
        }
        return point;
    }
};
