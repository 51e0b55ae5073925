// The first speed that is enough, counting up from 1, is the lowest.
class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        for (int speed = 1;; ++speed) {
            long long hours = 0;
            for (int pile : piles) hours += (pile - 1) / speed + 1;
            if (hours <= h) return speed;
        }
    }
};
