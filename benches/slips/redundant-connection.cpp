class Solution {
    vector<int> parent;

    int find(int x) {
        if (parent[x] != x) parent[x] = find(parent[x]);
        return parent[x];
    }

public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        int n = edges.size();
        parent.resize(n + 1);
        for (int i = 0; i <= n; i++) parent[i] = i;

        for (auto& e : edges) {
            int u = e[0], v = e[1];
            int ru = find(u), rv = find(v);
            if (ru == rv) return e;
            parent[v] = ru;
        }
        return {};
    }
};
