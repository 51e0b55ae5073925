# verdict: wrong-answer
# Takes any loop for a cycle, whichever way its pairs point, though two routes may merely meet.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        parent = list(range(numCourses))

        def root(course):
            return course if parent[course] == course else root(parent[course])

        for a, b in prerequisites:
            if root(a) == root(b):
                return False
            parent[root(a)] = root(b)
        return True
