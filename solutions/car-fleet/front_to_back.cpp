// Going from the front, a car leads a new fleet if, on an empty road, it would
// arrive after the fleet ahead. Otherwise it catches that fleet.
class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, int>> cars;
        for (size_t car = 0; car < position.size(); ++car) {
            cars.emplace_back(position[car], speed[car]);
        }
        sort(cars.begin(), cars.end(), greater<>());

        int fleets = 0;
        double latest = 0;
        for (auto [start, pace] : cars) {
            double arrival = static_cast<double>(target - start) / pace;
            if (arrival > latest) {
                ++fleets;
                latest = arrival;
            }
        }
        return fleets;
    }
};
