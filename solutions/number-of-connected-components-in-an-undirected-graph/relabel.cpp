// Nodes have the same label exactly if the edges so far connect them. An edge
// between two labels keeps one, and writes it over the other everywhere.
class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> labels(n);
        iota(labels.begin(), labels.end(), 0);
        for (const auto& edge : edges) {
            int kept = labels[edge[0]], dropped = labels[edge[1]];
            if (kept != dropped) replace(labels.begin(), labels.end(), dropped, kept);
        }
        return unordered_set<int>(labels.begin(), labels.end()).size();
    }
};
