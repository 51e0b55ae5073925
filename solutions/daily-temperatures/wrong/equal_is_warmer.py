# verdict: wrong-answer
# Lets a day of the same temperature end the wait.
class Solution:
    def dailyTemperatures(self, temperatures):
        waits, waiting = [0] * len(temperatures), []
        for today, temperature in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] <= temperature:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
