// The answer takes turns between the first half and the second half reversed.
class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* middle = head;
        for (ListNode* fast = head->next; fast && fast->next; fast = fast->next->next) {
            middle = middle->next;
        }
        ListNode* back = reversed(exchange(middle->next, nullptr));

        for (ListNode* front = head; back; front = front->next->next) {
            ListNode* afterBack = exchange(back->next, front->next);
            front->next = back;
            back = afterBack;
        }
    }

private:
    static ListNode* reversed(ListNode* rest) {
        ListNode* done = nullptr;
        while (rest) {
            ListNode* following = exchange(rest->next, done);
            done = rest;
            rest = following;
        }
        return done;
    }
};
