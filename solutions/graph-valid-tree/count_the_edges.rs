// It takes n - 1 edges to connect n nodes. If just that many do, none is left
// over to make a cycle.
impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let n = n as usize;
        if edges.len() != n - 1 {
            return false;
        }
        let mut neighbours = vec![Vec::new(); n];
        for edge in edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            neighbours[a].push(b);
            neighbours[b].push(a);
        }

        let (mut reached, mut stack) = (vec![false; n], vec![0]);
        reached[0] = true;
        while let Some(node) = stack.pop() {
            for &other in &neighbours[node] {
                if !reached[other] {
                    reached[other] = true;
                    stack.push(other);
                }
            }
        }
        !reached.contains(&false)
    }
}
