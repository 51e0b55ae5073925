# Keep taking a course that waits for nothing. Those on a cycle never stop
# waiting.
class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        opens: list[list[int]] = [[] for _ in range(numCourses)]
        waits_for = [0] * numCourses
        for course, earlier in prerequisites:
            opens[earlier].append(course)
            waits_for[course] += 1

        ready = [course for course, count in enumerate(waits_for) if count == 0]
        while ready:
            for course in opens[ready.pop()]:
                waits_for[course] -= 1
                if waits_for[course] == 0:
                    ready.append(course)
        return not any(waits_for)
