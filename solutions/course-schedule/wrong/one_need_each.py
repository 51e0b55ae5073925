# verdict: wrong-answer
# Remembers only the last prerequisite of each course, though it may have several.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = dict(prerequisites)
        for course in range(numCourses):
            path = set()
            while course in needs:
                if course in path:
                    return False
                path.add(course)
                course = needs[course]
        return True
