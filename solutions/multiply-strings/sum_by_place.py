# The digits at i and j add their product to place i + j + 1. One pass of
# carries then leaves a single digit in each place.
class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        if num1 == "0" or num2 == "0":
            return "0"
        places = [0] * (len(num1) + len(num2))
        for i, one in enumerate(map(int, num1)):
            for j, other in enumerate(map(int, num2)):
                places[i + j + 1] += one * other

        for at in range(len(places) - 1, 0, -1):
            places[at - 1] += places[at] // 10
            places[at] %= 10
        start = 1 if places[0] == 0 else 0
        return "".join(map(str, places[start:]))
