class Solution {
public:
    int maxCoins(vector<int>& nums) {
        vector<int> a;
        a.push_back(1);
        for (int v : nums) a.push_back(v);
        a.push_back(1);
        int n = a.size();

        // dp[l][r]: best for the balloons strictly between l and r
        vector<vector<int>> dp(n, vector<int>(n, 0));
        for (int len = 2; len < n; len++) {
            for (int l = 0; l + len < n; l++) {
                int r = l + len;
                for (int k = l + 1; k < r; k++) {
                    int coins = a[k - 1] * a[k] * a[k + 1];
                    dp[l][r] = max(dp[l][r], dp[l][k] + coins + dp[k][r]);
                }
            }
        }
        return dp[0][n - 1];
    }
};
