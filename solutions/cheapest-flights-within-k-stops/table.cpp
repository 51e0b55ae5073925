// price[r][city] is the cheapest way from src to the city with at most r flights.
// It needs no more than r - 1, or it is a way of the row above and one flight more.
class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        constexpr int UNREACHED = INT_MAX;
        vector<vector<int>> price(k + 2, vector<int>(n, UNREACHED));
        price[0][src] = 0;
        for (int r = 1; r <= k + 1; ++r) {
            price[r] = price[r - 1];
            for (const auto& flight : flights) {
                int from = flight[0], to = flight[1], fare = flight[2];
                if (price[r - 1][from] == UNREACHED) continue;
                price[r][to] = min(price[r][to], price[r - 1][from] + fare);
            }
        }
        return price[k + 1][dst] == UNREACHED ? -1 : price[k + 1][dst];
    }
};
