// A search marks one whole component. So each node that no earlier search has
// marked is the first of a new one.
class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }

        vector<bool> seen(n);
        int components = 0;
        for (int first = 0; first < n; ++first) {
            if (seen[first]) continue;
            ++components;
            seen[first] = true;
            vector<int> pending{first};
            while (!pending.empty()) {
                int node = pending.back();
                pending.pop_back();
                for (int other : neighbours[node]) {
                    if (seen[other]) continue;
                    seen[other] = true;
                    pending.push_back(other);
                }
            }
        }
        return components;
    }
};
