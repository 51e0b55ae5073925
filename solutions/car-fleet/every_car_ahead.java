// A car leads a fleet unless one ahead of it would arrive no sooner.
class Solution {
    public int carFleet(int target, int[] position, int[] speed) {
        int cars = position.length;
        double[] arrival = new double[cars];
        Arrays.setAll(arrival, car -> (double) (target - position[car]) / speed[car]);

        int fleets = 0;
        for (int car = 0; car < cars; car++) {
            boolean heldUp = false;
            for (int other = 0; other < cars && !heldUp; other++) {
                heldUp = position[other] > position[car] && arrival[other] >= arrival[car];
            }
            if (!heldUp) fleets++;
        }
        return fleets;
    }
}
