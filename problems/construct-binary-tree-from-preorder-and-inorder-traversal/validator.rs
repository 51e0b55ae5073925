// Nodes join a stack in preorder. They come from one tree exactly if they can leave it in inorder.
impl Solution {
    pub fn is_valid(preorder: Vec<i32>, inorder: Vec<i32>) -> bool {
        let (mut stack, mut done) = (Vec::new(), 0);
        for value in &preorder {
            stack.push(value);
            while !stack.is_empty() && stack.last().copied() == inorder.get(done) {
                stack.pop();
                done += 1;
            }
        }
        stack.is_empty() && done == inorder.len()
    }
}
