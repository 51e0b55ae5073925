# verdict: wrong-answer
# Keeps the pairs in a plain dict, so a course remembers only its last prerequisite.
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
