// Play the turns out, and search the list for the heaviest stone each time.
class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        while (stones.size() > 1) {
            int heaviest = takeHeaviest(stones);
            int second = takeHeaviest(stones);
            if (heaviest != second) stones.push_back(heaviest - second);
        }
        return stones.empty() ? 0 : stones[0];
    }

private:
    int takeHeaviest(vector<int>& stones) {
        auto at = max_element(stones.begin(), stones.end());
        int weight = *at;
        stones.erase(at);
        return weight;
    }
};
