// Going from the front, a car leads a new fleet if, on an empty road, it would
// arrive after the fleet ahead. Otherwise it catches that fleet.
class Solution {
    public int carFleet(int target, int[] position, int[] speed) {
        Integer[] cars = new Integer[position.length];
        Arrays.setAll(cars, car -> car);
        Arrays.sort(cars, (a, b) -> Integer.compare(position[b], position[a]));

        int fleets = 0;
        double latest = 0;
        for (int car : cars) {
            double arrival = (double) (target - position[car]) / speed[car];
            if (arrival > latest) {
                fleets++;
                latest = arrival;
            }
        }
        return fleets;
    }
}
