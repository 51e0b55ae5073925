// A step is reached from one of the two below it, so its count of ways is the
// sum of theirs. No older count is needed.
class Solution {
public:
    int climbStairs(int n) {
        int below = 1, here = 1;  // the ways to reach the floor, and step 1
        for (int step = 2; step <= n; ++step) {
            int above = below + here;
            below = here;
            here = above;
        }
        return here;
    }
};
