// Try routes in alphabetical order, so the first that uses every ticket is the
// smallest.
class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        for (const auto& ticket : tickets) ++unused[ticket[0]][ticket[1]];
        route.push_back("JFK");
        complete(tickets.size());
        return route;
    }

private:
    // For each airport, how many tickets are left to each destination.
    unordered_map<string, map<string, int>> unused;
    vector<string> route;

    bool complete(size_t ticketCount) {
        if (route.size() > ticketCount) return true;
        for (auto& [destination, left] : unused[route.back()]) {
            if (left == 0) continue;
            --left;
            route.push_back(destination);
            if (complete(ticketCount)) return true;
            route.pop_back();
            ++left;
        }
        return false;
    }
};
