// An airport with no ticket left must come after all that is still unwritten.
// So fly until stuck, and write the route from its end while stepping back.
class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        // Falling, so that each airport's smallest destination ends up last.
        sort(tickets.rbegin(), tickets.rend());
        unordered_map<string, vector<string>> onward;
        for (const auto& ticket : tickets) {
            onward[ticket[0]].push_back(ticket[1]);
        }

        vector<string> flown{"JFK"}, route;
        while (!flown.empty()) {
            auto& destinations = onward[flown.back()];
            if (destinations.empty()) {
                route.push_back(flown.back());
                flown.pop_back();
            } else {
                flown.push_back(destinations.back());
                destinations.pop_back();
            }
        }
        reverse(route.begin(), route.end());
        return route;
    }
};
