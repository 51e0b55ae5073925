// Every node starts as a component. An edge between two different ones makes
// them one.
class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        parent.resize(n);
        iota(parent.begin(), parent.end(), 0);
        int components = n;
        for (const auto& edge : edges) {
            int one = root(edge[0]), other = root(edge[1]);
            if (one != other) {
                parent[one] = other;
                --components;
            }
        }
        return components;
    }

private:
    vector<int> parent;

    int root(int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];  // halves the path
            node = parent[node];
        }
        return node;
    }
};
