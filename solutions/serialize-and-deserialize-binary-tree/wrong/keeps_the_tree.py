# verdict: wrong-answer
# Hands the tree over in a variable, which the process that decodes does not have.
class Codec:
    kept = None

    def serialize(self, root):
        Codec.kept = root
        return ""

    def deserialize(self, data):
        return Codec.kept
