// The smallest card that is left must begin a straight, and so must each of
// its copies. Take all those straights at once.
class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        map<int, int> left;
        for (int card : hand) ++left[card];
        for (auto [first, straights] : left) {
            if (straights == 0) continue;
            for (int card = first; card < first + groupSize; ++card) {
                auto found = left.find(card);
                if (found == left.end()) return false;
                if (found->second < straights) return false;
                found->second -= straights;
            }
        }
        return true;
    }
};
