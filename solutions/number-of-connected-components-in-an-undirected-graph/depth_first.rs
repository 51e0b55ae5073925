// A search marks one whole component. So each node that no earlier search has
// marked is the first of a new one.
impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in edges {
            let (a, b) = (edge[0] as usize, edge[1] as usize);
            neighbours[a].push(b);
            neighbours[b].push(a);
        }

        let mut seen = vec![false; neighbours.len()];
        let mut components = 0;
        for first in 0..neighbours.len() {
            if seen[first] {
                continue;
            }
            components += 1;
            seen[first] = true;
            let mut stack = vec![first];
            while let Some(node) = stack.pop() {
                for &other in &neighbours[node] {
                    if !seen[other] {
                        seen[other] = true;
                        stack.push(other);
                    }
                }
            }
        }
        components
    }
}
