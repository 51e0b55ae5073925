input: numCourses = 5, prerequisites = [[0,2],[0,4],[2,1],[4,1],[4,3]]
tries:
  - numCourses = 3, prerequisites = [[1,2],[2,1],[1,0]]
  - numCourses = 2, prerequisites = [[0,1],[1,0]]
approaches:
  - id: ready_queue
    show:
      - name: opens
        as: graph
        value: "[[a for a, b in prerequisites if b == at] for at in range(numCourses)]"
        point: {taken: taken}
      - {name: waits_for, columns: range(numCourses), point: {}}
      - {name: order, point: {taken: turn(taken)}}
    opening:
      - >-
        Each course points to those that it helps to open. We want an order in which every course
        comes before all that it points to.
      - >-
        A course is ready when it waits for nothing. So we count what each waits for, and keep the
        counts up to date as we take them.
    chapters:
      - title: Count
        steps:
          - before: order = [course
            say: >-
              `waits_for` has counted the arrows into each course, one for each of its
              prerequisites.
          - after: order = [course
            when: not order
            say: Every course waits for another, so none can come first.
          - after: order = [course
            say: >-
              The order starts with whatever waits for nothing: {"course" if len(order) == 1 else
              "courses"} {listed(order)}. That list is our queue too: we read it from the left, and
              add at the right.
      - title: Take what is ready
        steps:
          - after: for taken in order
            when: not opens[taken]
            say: We take course {taken}. No course needs it, so no count changes.
          - after: for taken in order
            say: >-
              We take course {taken}. Only what it points to can be affected, so we look at
              {listed(opens[taken])}.
          - after: if waits_for[course] == 0
            when: not entered
            say: >-
              The count of course {course} drops, but it still waits for {many(waits_for[course],
              "other course")}. It cannot join yet.
          - after: order.append
            say: >-
              Course {taken} was the last that {course} waited for. All that it needs is in the
              order, so {course} can safely follow.
    closing:
      - >-
        {f"Every course got its turn, so the answer is {returned}" if returned else f"Nothing is
        ready, and {many(numCourses - len(order), 'course')} still wait. A cycle holds them up, so
        the answer is []"}.
