# Going from the front, a car leads a new fleet if, on an empty road, it would
# arrive after the fleet ahead. Otherwise it catches that fleet.
class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets, latest = 0, 0.0
        for start, pace in sorted(zip(position, speed), reverse=True):
            arrival = (target - start) / pace
            if arrival > latest:
                fleets += 1
                latest = arrival
        return fleets
