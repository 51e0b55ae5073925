input: numCourses = 5, prerequisites = [[0,1],[0,2],[1,2],[3,4],[4,0],[4,3]]
tries:
  - numCourses = 1, prerequisites = [[0,0]]
approaches:
  - id: three_states
    show:
      - name: needs
        as: graph
        value: "[[b for a, b in prerequisites if a == at] for at in range(numCourses)]"
        point: {course: course if depth > 1 else None}
      - name: on path
        value: "[at for at in range(numCourses) if state[at] == ON_PATH]"
        point: {}
      - name: cleared
        value: "[at for at in range(numCourses) if state[at] == CLEARED]"
        point: {}
    opening:
      - >-
        Each course points to those that it needs. We can finish them all unless the arrows form a
        cycle, which leads from a course back to itself.
      - >-
        So we follow the arrows. A course starts as new. It is on the path while we check what it
        needs, and is cleared once we know that it can be taken.
    chapters:
      - title: Follow the arrows
        steps:
          - after: state[course] = ON_PATH
            when: not needs[course]
            say: Course {course} is new, so it goes on the path. It has no arrow to follow.
          - after: state[course] = ON_PATH
            when: state.count(ON_PATH) == 1
            say: >-
              No search has met course {course}, so a path starts there. It needs
              {listed(needs[course])}, which we must check first.
          - after: state[course] = ON_PATH
            say: >-
              We follow the arrow to course {course}, which is new. It stays on the path while we
              check what it needs: {listed(needs[course])}.
          - after: return state[course] == CLEARED
            when: returned and ON_PATH in state
            say: >-
              The arrow from {calls(course)[-2]} leads to course {course}, which we have met before.
              But it is cleared, and not on the path, so this is no cycle.
          - after: return state[course] == CLEARED
            when: returned
            say: An earlier search cleared course {course}, so it needs no search of its own.
          - after: return state[course] == CLEARED
            say: >-
              The arrow from {calls(course)[-2]} leads to course {course}, which is still on the
              path. So it is waiting for itself, and we have a cycle.
          - after: return False
            when: course == earlier
            say: >-
              Course {course} cannot start until it has finished, so it can never be taken.
          - after: return False
            say: Course {course} needs {earlier}, which can never be taken. So neither can {course}.
          - after: state[course] = CLEARED
            say: >-
              Nothing holds up course {course}{", as all that it needs is cleared" if needs[course]
              else ""}. It leaves the path, and is cleared for good.
    closing:
      - >-
        {"Every course is cleared, so the answer is true" if returned else "One cycle is enough to
        stop us finishing, so the answer is false"}.
