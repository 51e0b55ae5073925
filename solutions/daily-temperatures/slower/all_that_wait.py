# Each day is compared with all the days that still wait, and not only with the coldest.
class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting: list[int] = []
        for today, temperature in enumerate(temperatures):
            for day in waiting:
                if temperatures[day] < temperature:
                    waits[day] = today - day
            waiting = [day for day in waiting if not waits[day]] + [today]
        return waits
