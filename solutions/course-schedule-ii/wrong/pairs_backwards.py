# verdict: wrong-answer
# Reads [a, b] as "a comes before b".
class Solution:
    def findOrder(self, numCourses, prerequisites):
        needs, is_taken, order = defaultdict(list), {}, []
        for earlier, course in prerequisites:
            needs[course].append(earlier)

        def take(course):
            if course not in is_taken:
                is_taken[course] = False
                is_taken[course] = all(map(take, needs[course]))
                order.append(course)
            return is_taken[course]

        return order if all(map(take, range(numCourses))) else []
