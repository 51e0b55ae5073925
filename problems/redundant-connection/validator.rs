// n different edges that connect n nodes are a tree and one edge more.
impl Solution {
    pub fn is_valid(edges: Vec<Vec<i32>>) -> bool {
        let mut neighbours = vec![Vec::new(); edges.len() + 1];
        for edge in &edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            if a >= b || b > edges.len() {
                return false;
            }
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        // A node's list is emptied when it is reached.
        let (mut stack, mut reached) = (vec![1], 0);
        while let Some(node) = stack.pop() {
            reached += usize::from(!neighbours[node].is_empty());
            stack.append(&mut neighbours[node]);
        }
        reached == edges.len()
    }
}
