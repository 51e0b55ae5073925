# verdict: wrong-answer
# Lists the letters as they first appear, column by column, though a later column orders only words
# that begin alike.
class Solution:
    def alienOrder(self, words):
        columns = zip_longest(*words, fillvalue="")
        return "".join(dict.fromkeys(letter for column in columns for letter in column))
