# A course is ready once all that it needs is taken. Those on a cycle wait for
# each other, and so never get into the order.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        opens: list[list[int]] = [[] for _ in range(numCourses)]
        waits_for = [0] * numCourses
        for course, earlier in prerequisites:
            opens[earlier].append(course)
            waits_for[course] += 1

        order = [course for course in range(numCourses) if waits_for[course] == 0]
        for taken in order:  # the list grows as it is read, and so serves as the queue
            for course in opens[taken]:
                waits_for[course] -= 1
                if waits_for[course] == 0:
                    order.append(course)
        return order if len(order) == numCourses else []
