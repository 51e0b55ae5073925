# verdict: wrong-answer
# Pops with `if` in place of `while`, so a warm day ends only one wait.
class Solution:
    def dailyTemperatures(self, temperatures):
        waits, waiting = [0] * len(temperatures), []
        for today, temperature in enumerate(temperatures):
            if waiting and temperatures[waiting[-1]] < temperature:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
