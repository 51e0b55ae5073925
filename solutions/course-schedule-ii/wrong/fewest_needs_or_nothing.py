# verdict: wrong-answer
# Sorts the courses by how many prerequisites they have, and takes a failure of that one order for a
# cycle.
class Solution:
    def findOrder(self, numCourses, prerequisites):
        needs = Counter(course for course, _ in prerequisites)
        order = sorted(range(numCourses), key=needs.__getitem__)
        place = {course: at for at, course in enumerate(order)}
        return order if all(place[b] < place[a] for a, b in prerequisites) else []
