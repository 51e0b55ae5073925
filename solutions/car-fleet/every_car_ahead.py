# A car leads a fleet unless one ahead of it would arrive no sooner.
class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        cars = [(at, (target - at) / pace) for at, pace in zip(position, speed)]
        fleets = 0
        for start, arrival in cars:
            if not any(at > start and time >= arrival for at, time in cars):
                fleets += 1
        return fleets
