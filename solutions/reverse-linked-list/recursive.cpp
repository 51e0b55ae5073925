// Each call moves one node from the front of `rest` to the front of `done`.
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        return turn(head, nullptr);
    }

private:
    ListNode* turn(ListNode* rest, ListNode* done) {
        if (!rest) return done;
        ListNode* following = rest->next;
        rest->next = done;
        return turn(following, rest);
    }
};
