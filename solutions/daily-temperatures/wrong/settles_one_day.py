# verdict: wrong-answer
# Lets a warm day end only the latest wait, though it may end several.
class Solution:
    def dailyTemperatures(self, temperatures):
        waits, waiting = [0] * len(temperatures), []
        for today, temperature in enumerate(temperatures):
            if waiting and temperatures[waiting[-1]] < temperature:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
