// The last move was of one step or of two. Nothing is remembered, so the same
// steps are counted again and again.
class Solution {
public:
    int climbStairs(int n) {
        if (n <= 1) return 1;
        return climbStairs(n - 1) + climbStairs(n - 2);
    }
};
