# verdict: wrong-answer
# Takes a course as soon as one of its prerequisites is done, though it needs them all.
class Solution:
    def findOrder(self, numCourses, prerequisites):
        opens, waiting = defaultdict(list), set()
        for course, earlier in prerequisites:
            opens[earlier].append(course)
            waiting.add(course)
        order = [course for course in range(numCourses) if course not in waiting]
        for taken in order:
            for course in opens[taken]:
                if course in waiting:
                    waiting.remove(course)
                    order.append(course)
        return [] if waiting else order
