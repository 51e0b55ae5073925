// Take the nodes off the front one at a time, and push each onto the part
// that is already reversed.
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* done = nullptr;
        while (head) {
            ListNode* following = head->next;
            head->next = done;
            done = head;
            head = following;
        }
        return done;
    }
};
