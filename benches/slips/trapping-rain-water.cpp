#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        const int n = height.size();
        vector<int> pre(n), suf(n);
        pre[0] = height[0];
        for (int i = 1; i < n; i++)
            pre[i] = max(pre[i - 1], height[i]);
        suf[n - 1] = height[n - 1];
        for (int i = n - 2; i >= 0; i--)
            suf[i] = max(height[i + 1], height[i]);
        int water = 0;
        for (int i = 0; i < n; i++)
            water += min(pre[i], suf[i]) - height[i];
        return water;
    }
};
