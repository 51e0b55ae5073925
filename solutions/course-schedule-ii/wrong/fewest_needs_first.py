# verdict: wrong-answer
# Sorts the courses by how many prerequisites they have, though one with few may need one with many.
class Solution:
    def findOrder(self, numCourses, prerequisites):
        needs = Counter(course for course, _ in prerequisites)
        return sorted(range(numCourses), key=needs.__getitem__)
