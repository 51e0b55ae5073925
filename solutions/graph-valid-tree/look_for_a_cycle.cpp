// In a tree, the only neighbour that a search has already seen is the one that
// it came from.
class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        neighbours.resize(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        seen.assign(n, false);
        return !hasCycle(0, -1) && count(seen.begin(), seen.end(), true) == n;
    }

private:
    vector<vector<int>> neighbours;
    vector<bool> seen;

    bool hasCycle(int node, int parent) {
        if (seen[node]) return true;
        seen[node] = true;
        for (int other : neighbours[node]) {
            if (other != parent && hasCycle(other, node)) return true;
        }
        return false;
    }
};
