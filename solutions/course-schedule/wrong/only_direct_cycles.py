# verdict: wrong-answer
# Looks only for courses that need each other directly, though a cycle may be longer.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        pairs = set(map(tuple, prerequisites))
        return not any((b, a) in pairs for a, b in pairs)
