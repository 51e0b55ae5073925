// After r rounds, each price is the cheapest with at most r flights. A round
// reads only the prices of the one before, so it adds at most one flight.
class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst,
                          int k) {
        constexpr int UNREACHED = INT_MAX;
        vector<int> price(n, UNREACHED);
        price[src] = 0;
        for (int round = 0; round <= k; ++round) {
            const vector<int> before = price;
            for (const auto& flight : flights) {
                int from = flight[0], to = flight[1], fare = flight[2];
                if (before[from] == UNREACHED) continue;
                price[to] = min(price[to], before[from] + fare);
            }
        }
        return price[dst] == UNREACHED ? -1 : price[dst];
    }
};
