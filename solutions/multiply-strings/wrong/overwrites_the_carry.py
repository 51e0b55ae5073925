# verdict: wrong-answer
# Stores a carry in the next place, instead of adding it to what is there.
class Solution:
    def multiply(self, num1, num2):
        places = [0] * (len(num1) + len(num2))
        for i in reversed(range(len(num1))):
            for j in reversed(range(len(num2))):
                total = places[i + j + 1] + int(num1[i]) * int(num2[j])
                places[i + j], places[i + j + 1] = divmod(total, 10)
        return "".join(map(str, places)).lstrip("0") or "0"
