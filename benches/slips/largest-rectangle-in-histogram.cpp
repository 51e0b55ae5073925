#include <algorithm>
#include <stack>
#include <vector>
using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int n = heights.size();
        stack<int> st;
        int best = 0;
        for (int i = 0; i <= n; i++) {
            int cur = (i == n) ? 0 : heights[i];
            while (!st.empty() && heights[st.top()] > cur) {
                int j = st.top();
                st.pop();
                int w = st.empty() ? i - j : i - st.top() - 1;
                best = max(best, heights[j] * w);
            }
            st.push(i);
        }
        return best;
    }
};
