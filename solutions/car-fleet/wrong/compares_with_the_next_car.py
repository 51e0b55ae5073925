# verdict: wrong-answer
# Compares with the own time of the car ahead, though that car may be held up.
class Solution:
    def carFleet(self, target, position, speed):
        fleets, ahead = 0, 0
        for start, pace in sorted(zip(position, speed), reverse=True):
            arrival = (target - start) / pace
            fleets += arrival > ahead
            ahead = arrival
        return fleets
