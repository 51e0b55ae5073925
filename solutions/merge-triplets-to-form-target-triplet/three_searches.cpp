// Each number of the target must come from a triplet that is nowhere above it.
class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        for (int place = 0; place < 3; ++place) {
            auto supplies = [&](const vector<int>& triplet) {
                if (triplet[place] != target[place]) return false;
                return triplet[0] <= target[0] && triplet[1] <= target[1] &&
                       triplet[2] <= target[2];
            };
            if (none_of(triplets.begin(), triplets.end(), supplies)) return false;
        }
        return true;
    }
};
