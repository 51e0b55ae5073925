# Drive the lap from each station, until the tank runs dry.
class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        count = len(gas)
        for start in range(count):
            tank = 0
            for driven in range(count):
                station = (start + driven) % count
                tank += gas[station] - cost[station]
                if tank < 0:
                    break
            if tank >= 0:
                return start
        return -1
