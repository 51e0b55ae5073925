# `index` searches the positions for each car's speed.
class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets, latest = 0, 0.0
        for start in sorted(position, reverse=True):
            arrival = (target - start) / speed[position.index(start)]
            if arrival > latest:
                fleets, latest = fleets + 1, arrival
        return fleets
