// The cycle's last edge is the first whose ends are already in one group. Each
// group is a tree of parents, and is known by its root.
class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<int> parent(edges.size() + 1), size(edges.size() + 1, 1);
        iota(parent.begin(), parent.end(), 0);
        auto root = [&](int node) {
            while (parent[node] != node) {
                parent[node] = parent[parent[node]];  // halves the path
                node = parent[node];
            }
            return node;
        };

        for (const auto& edge : edges) {
            int small = root(edge[0]), large = root(edge[1]);
            if (small == large) return edge;
            if (size[small] > size[large]) swap(small, large);
            parent[small] = large;
            size[large] += size[small];
        }
        return {};  // not reached: there is always a cycle
    }
};
