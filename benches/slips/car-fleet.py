from typing import List


class Solution:
    def carFleet(self, target: int, position: List[int], speed: List[int]) -> int:
        cars = sorted(zip(position, speed))
        fleets = []
        for pos, v in cars:
            eta = (target - pos) / v
            if not fleets or eta > fleets[-1]:
                fleets.append(eta)
        return len(fleets)
