// The smallest card that is left must begin a straight, so take that one out.
class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        vector<int> cards = hand;
        sort(cards.begin(), cards.end());
        while (!cards.empty()) {
            int first = cards[0];
            for (int card = first; card < first + groupSize; ++card) {
                auto at = find(cards.begin(), cards.end(), card);
                if (at == cards.end()) return false;
                cards.erase(at);
            }
        }
        return true;
    }
};
