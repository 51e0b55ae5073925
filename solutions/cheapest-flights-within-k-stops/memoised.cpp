// What the rest of a journey costs depends only on where you are, and on how
// many flights you may still take.
class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        onward.resize(n);
        for (const auto& flight : flights) onward[flight[0]].emplace_back(flight[1], flight[2]);
        memo.assign(n, vector<int>(k + 2, UNKNOWN));
        int price = cheapest(src, k + 1, dst);
        return price == IMPOSSIBLE ? -1 : price;
    }

private:
    static constexpr int UNKNOWN = -1, IMPOSSIBLE = INT_MAX;

    vector<vector<pair<int, int>>> onward;
    vector<vector<int>> memo;

    int cheapest(int city, int flightsLeft, int dst) {
        if (city == dst) return 0;
        if (flightsLeft == 0) return IMPOSSIBLE;
        if (memo[city][flightsLeft] != UNKNOWN) return memo[city][flightsLeft];
        int best = IMPOSSIBLE;
        for (auto [landing, fare] : onward[city]) {
            int rest = cheapest(landing, flightsLeft - 1, dst);
            if (rest != IMPOSSIBLE) best = min(best, fare + rest);
        }
        memo[city][flightsLeft] = best;
        return best;
    }
};
