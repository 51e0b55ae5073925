# Each `in` scans the order so far, or the path.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        order: list[int] = []
        path: list[int] = []

        def take(course: int) -> bool:
            if course in order:
                return True
            if course in path:
                return False
            path.append(course)
            if not all(take(earlier) for earlier in needs[course]):
                return False
            order.append(path.pop())
            return True

        return order if all(take(course) for course in range(numCourses)) else []
