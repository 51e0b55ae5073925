// A cell is entered from above or from the left. Before it is updated, an
// entry still counts the paths to the cell above, so one row is enough.
class Solution {
public:
    int uniquePaths(int m, int n) {
        vector<int> paths(n, 1);
        for (int row = 1; row < m; ++row) {
            for (int column = 1; column < n; ++column) {
                paths[column] += paths[column - 1];
            }
        }
        return paths.back();
    }
};
