// It takes n - 1 edges to connect n nodes. If just that many do, none is left
// over to make a cycle.
class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if (static_cast<int>(edges.size()) != n - 1) return false;
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }

        vector<bool> reached(n);
        vector<int> pending{0};
        reached[0] = true;
        while (!pending.empty()) {
            int node = pending.back();
            pending.pop_back();
            for (int other : neighbours[node]) {
                if (reached[other]) continue;
                reached[other] = true;
                pending.push_back(other);
            }
        }
        return count(reached.begin(), reached.end(), true) == n;
    }
};
