// With neither rank nor compression, the way to a root grows with every union.
class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        vector<int> parent(n, -1);
        auto root = [&](int node) {
            while (parent[node] != -1) node = parent[node];
            return node;
        };
        for (const auto& edge : edges) {
            int one = root(edge[0]), other = root(edge[1]);
            if (one == other) return false;
            parent[max(one, other)] = min(one, other);
        }
        return static_cast<int>(edges.size()) == n - 1;
    }
};
