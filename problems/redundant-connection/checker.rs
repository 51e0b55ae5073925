impl Solution {
    pub fn check(edges: Vec<Vec<i32>>, answer: Vec<i32>, expected: Vec<i32>) -> String {
        let shown = |edge: &[i32]| format!("{edge:?}").replace(' ', "");
        let Some(at) = edges.iter().position(|edge| *edge == answer) else {
            return format!("{} is not one of `edges`, as they are written", shown(&answer));
        };
        if !is_on_the_cycle(&edges, at) {
            return format!("removing {} cuts the graph in two", shown(&answer));
        }
        match edges[at + 1..].contains(&expected) {
            true => format!(
                "{} would do, but {} does too, and comes later",
                shown(&answer),
                shown(&expected)
            ),
            false => String::new(),
        }
    }
}

fn is_on_the_cycle(edges: &[Vec<i32>], removed: usize) -> bool {
    let mut parts: Vec<usize> = (0..=edges.len()).collect();
    for edge in edges.iter().filter(|&edge| *edge != edges[removed]) {
        let (old, new) = (parts[edge[0] as usize], parts[edge[1] as usize]);
        parts.iter_mut().filter(|part| **part == old).for_each(|part| *part = new);
    }
    parts[edges[removed][0] as usize] == parts[edges[removed][1] as usize]
}
