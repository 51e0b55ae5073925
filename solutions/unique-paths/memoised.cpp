// The last move into a cell came from above or from the left.
class Solution {
public:
    int uniquePaths(int m, int n) {
        vector<vector<int>> memo(m, vector<int>(n));
        return pathsTo(m - 1, n - 1, memo);
    }

private:
    // Every cell has a path, so in the memo 0 means not yet known.
    int pathsTo(int row, int column, vector<vector<int>>& memo) {
        if (row == 0 || column == 0) return 1;
        if (memo[row][column] == 0) {
            memo[row][column] = pathsTo(row - 1, column, memo) + pathsTo(row, column - 1, memo);
        }
        return memo[row][column];
    }
};
