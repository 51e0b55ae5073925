# Each pop(0) moves the rest of the queue, which may hold nearly every course.
class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        opens: list[list[int]] = [[] for _ in range(numCourses)]
        waits_for = [0] * numCourses
        for course, earlier in prerequisites:
            opens[earlier].append(course)
            waits_for[course] += 1
        ready = [course for course in range(numCourses) if waits_for[course] == 0]
        while ready:
            for course in opens[ready.pop(0)]:
                waits_for[course] -= 1
                if waits_for[course] == 0:
                    ready.append(course)
        return not any(waits_for)
