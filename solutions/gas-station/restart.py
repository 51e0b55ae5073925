# Running dry rules out every start since the current one, as each was reached
# with fuel to spare or none. The start that is left works if there is enough
# gas in all.
class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        start = tank = total = 0
        for station in range(len(gas)):
            gain = gas[station] - cost[station]
            total += gain
            tank += gain
            if tank < 0:
                start, tank = station + 1, 0
        return start if total >= 0 else -1
