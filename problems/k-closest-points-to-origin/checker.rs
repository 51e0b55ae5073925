use std::collections::HashMap;

impl Solution {
    pub fn check(
        points: Vec<Vec<i32>>,
        k: i32,
        answer: Vec<Vec<i32>>,
        _expected: Vec<Vec<i32>>,
    ) -> String {
        fault(&points, k, &answer).unwrap_or_default()
    }
}

fn fault(points: &[Vec<i32>], k: i32, answer: &[Vec<i32>]) -> Option<String> {
    let shown = |point: &[i32]| format!("{point:?}").replace(' ', "");
    let mut left: HashMap<&Vec<i32>, usize> = HashMap::new();
    points.iter().for_each(|point| *left.entry(point).or_default() += 1);
    for point in answer {
        match left.get_mut(point) {
            None => return Some(format!("{} is not in `points`", shown(point))),
            Some(0) => {
                return Some(format!("it has {} more often than `points` does", shown(point)))
            }
            Some(copies) => *copies -= 1,
        }
    }
    if answer.len() != k as usize {
        return Some(format!("it has length {}, and k is {k}", answer.len()));
    }
    let squared = |point: &&Vec<i32>| point[0] * point[0] + point[1] * point[1];
    let far = answer.iter().max_by_key(squared)?;
    let near = points.iter().filter(|point| left[point] > 0).min_by_key(squared)?;
    (squared(&near) < squared(&far))
        .then(|| format!("{} is left out, and is closer than {}", shown(near), shown(far)))
}
