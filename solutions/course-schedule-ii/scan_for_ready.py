# Take any course whose prerequisites have all been taken, and look again from
# the start. If there is none, those that are left are held up by a cycle.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        taken: set[int] = set()

        def first_ready() -> int:
            for course in range(numCourses):
                if course not in taken and taken.issuperset(needs[course]):
                    return course
            return -1

        order: list[int] = []
        while len(order) < numCourses:
            course = first_ready()
            if course == -1:
                return []
            taken.add(course)
            order.append(course)
        return order
