# verdict: wrong-answer
# Accepts a start that reaches the end of the array, which is only part of a lap.
class Solution:
    def canCompleteCircuit(self, gas, cost):
        start = tank = 0
        for station in range(len(gas)):
            tank += gas[station] - cost[station]
            if tank < 0:
                start, tank = station + 1, 0
        return start if start < len(gas) else -1
