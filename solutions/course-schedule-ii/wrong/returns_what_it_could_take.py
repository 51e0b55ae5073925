# verdict: wrong-answer
# With a cycle, returns the courses before it, and not an empty list.
class Solution:
    def findOrder(self, numCourses, prerequisites):
        opens, waits_for = defaultdict(list), [0] * numCourses
        for course, earlier in prerequisites:
            opens[earlier].append(course)
            waits_for[course] += 1
        order = [course for course in range(numCourses) if not waits_for[course]]
        for taken in order:
            for course in opens[taken]:
                waits_for[course] -= 1
                if not waits_for[course]:
                    order.append(course)
        return order
