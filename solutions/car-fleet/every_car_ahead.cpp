// A car leads a fleet unless one ahead of it would arrive no sooner.
class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        int cars = position.size();
        vector<double> arrival(cars);
        for (int car = 0; car < cars; ++car) {
            arrival[car] = static_cast<double>(target - position[car]) / speed[car];
        }

        int fleets = 0;
        for (int car = 0; car < cars; ++car) {
            bool heldUp = false;
            for (int other = 0; other < cars && !heldUp; ++other) {
                heldUp = position[other] > position[car] && arrival[other] >= arrival[car];
            }
            if (!heldUp) ++fleets;
        }
        return fleets;
    }
};
