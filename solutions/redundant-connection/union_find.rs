// The cycle's last edge is the first whose ends are already in one group. Each
// group is a tree of parents, and is known by its root.
impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parent: Vec<usize> = (0..=edges.len()).collect();
        let mut size = vec![1; parent.len()];
        for edge in edges {
            let mut small = root(&mut parent, edge[0] as usize);
            let mut large = root(&mut parent, edge[1] as usize);
            if small == large {
                return edge;
            }
            if size[small] > size[large] {
                std::mem::swap(&mut small, &mut large);
            }
            parent[small] = large;
            size[large] += size[small];
        }
        Vec::new() // not reached: there is always a cycle
    }
}

fn root(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]]; // halves the path
        node = parent[node];
    }
    node
}
