# verdict: wrong-answer
# Merges at most two triplets, though each of the three numbers may come from a different one.
class Solution:
    def mergeTriplets(self, triplets, target):
        fitting = [it for it in triplets if all(a <= b for a, b in zip(it, target))]
        hits = {tuple(a == b for a, b in zip(it, target)) for it in fitting}
        return any(all(a or b for a, b in zip(one, other)) for one in hits for other in hits)
