class Solution:
    def spiralOrder(self, matrix):
        out = []
        top, bottom = 0, len(matrix) - 1
        left, right = 0, len(matrix[0]) - 1

        while top <= bottom and left <= right:
            for j in range(left, right + 1):
                out.append(matrix[top][j])
            top += 1

            for i in range(top, bottom + 1):
                out.append(matrix[i][right])
            right -= 1

            if left > right:
                break

            for j in range(right, left - 1, -1):
                out.append(matrix[bottom][j])
            bottom -= 1

            for i in range(bottom, top - 1, -1):
                out.append(matrix[i][left])
            left += 1

        return out
