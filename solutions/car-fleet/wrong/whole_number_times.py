# verdict: wrong-answer
# Rounds the times down, so cars that arrive a little apart seem to meet.
class Solution:
    def carFleet(self, target, position, speed):
        arrivals = []
        for start, pace in sorted(zip(position, speed), reverse=True):
            arrival = (target - start) // pace
            if not arrivals or arrival > arrivals[-1]:
                arrivals.append(arrival)
        return len(arrivals)
