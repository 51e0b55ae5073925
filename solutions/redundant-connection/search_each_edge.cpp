// The edge that completes the cycle is the first whose ends are already
// connected. Find that out with a search.
class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        vector<vector<int>> neighbours(edges.size() + 1);
        for (const auto& edge : edges) {
            int a = edge[0], b = edge[1];
            if (reachedFrom(a, neighbours)[b]) return edge;
            neighbours[a].push_back(b);
            neighbours[b].push_back(a);
        }
        return {};  // not reached: there is always a cycle
    }

private:
    vector<bool> reachedFrom(int start, const vector<vector<int>>& neighbours) {
        vector<bool> reached(neighbours.size());
        reached[start] = true;
        vector<int> pending{start};
        while (!pending.empty()) {
            int node = pending.back();
            pending.pop_back();
            for (int other : neighbours[node]) {
                if (!reached[other]) {
                    reached[other] = true;
                    pending.push_back(other);
                }
            }
        }
        return reached;
    }
};
