#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListNode {
    pub val: i32,
    pub next: *mut ListNode,
}

impl ListNode {
    pub fn new(val: i32) -> Self {
        Self { val, next: std::ptr::null_mut() }
    }
}
