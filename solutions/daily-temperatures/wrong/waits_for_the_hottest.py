# verdict: wrong-answer
# Waits for the hottest day ahead, though a nearer day may be warmer too.
class Solution:
    def dailyTemperatures(self, temperatures):
        waits, hottest = [0] * len(temperatures), len(temperatures) - 1
        for day in reversed(range(len(temperatures))):
            if temperatures[day] >= temperatures[hottest]:
                hottest = day
            waits[day] = hottest - day
        return waits
