# verdict: wrong-answer
# Strips every leading zero, which leaves nothing of a product of 0.
class Solution:
    def multiply(self, num1, num2):
        places = [0] * (len(num1) + len(num2))
        for i, one in enumerate(num1):
            for j, other in enumerate(num2):
                places[i + j + 1] += int(one) * int(other)
        for at in range(len(places) - 1, 0, -1):
            places[at - 1] += places[at] // 10
            places[at] %= 10
        return "".join(map(str, places)).lstrip("0")
