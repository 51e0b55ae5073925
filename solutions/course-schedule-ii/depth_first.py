# A course is added once all that it needs has been added. Meeting one that is
# still on the path closes a cycle.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        is_taken: dict[int, bool] = {}  # false while the course is on the path
        order = []

        def take(course: int) -> bool:
            if course not in is_taken:
                is_taken[course] = False
                is_taken[course] = all(take(earlier) for earlier in needs[course])
                order.append(course)
            return is_taken[course]

        return order if all(take(course) for course in range(numCourses)) else []
