# verdict: wrong-answer
# Starts at the station with the greatest gain, whatever follows it.
class Solution:
    def canCompleteCircuit(self, gas, cost):
        gains = [taken - burnt for taken, burnt in zip(gas, cost)]
        return gains.index(max(gains)) if sum(gains) >= 0 else -1
