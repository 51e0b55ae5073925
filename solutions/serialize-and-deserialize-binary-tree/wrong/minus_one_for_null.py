# verdict: wrong-answer
# Marks a missing child with -1, which is also a value.
class Codec:
    def serialize(self, root):
        def words(node):
            return [node.val, *words(node.left), *words(node.right)] if node else [-1]

        return " ".join(map(str, words(root)))

    def deserialize(self, data):
        values = map(int, data.split())

        def read():
            value = next(values)
            return None if value == -1 else TreeNode(value, read(), read())

        return read()
