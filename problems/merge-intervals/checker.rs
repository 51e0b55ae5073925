impl Solution {
    pub fn check(
        intervals: Vec<Vec<i32>>,
        answer: Vec<Vec<i32>>,
        _expected: Vec<Vec<i32>>,
    ) -> String {
        fault(&intervals, &answer).unwrap_or_default()
    }
}

fn fault(given: &[Vec<i32>], answer: &[Vec<i32>]) -> Option<String> {
    let mut merged = Vec::new();
    for interval in answer {
        match interval[..] {
            [start, end] if start <= end => merged.push((start, end)),
            [start, end] => return Some(format!("[{start},{end}] ends before it starts")),
            _ => return Some(format!("an interval has length {}, not 2", interval.len())),
        }
    }
    merged.sort_unstable();
    if let Some(&[(a, b), (c, d)]) = merged.windows(2).find(|pair| pair[1].0 <= pair[0].1) {
        return Some(format!("[{a},{b}] and [{c},{d}] share a point, and are not merged"));
    }
    let mut given: Vec<_> = given.iter().map(|it| (it[0], it[1])).collect();
    given.sort_unstable();
    // How far from its start each is filled by the given intervals.
    let mut filled: Vec<Option<i32>> = vec![None; merged.len()];
    for (start, end) in given {
        let at = merged.partition_point(|it| it.1 < end);
        if merged.get(at).is_none_or(|it| it.0 > start) {
            return Some(format!("no interval of the answer covers the given [{start},{end}]"));
        }
        if start <= filled[at].unwrap_or(merged[at].0) {
            filled[at] = filled[at].max(Some(end));
        }
    }
    let ((start, end), _) = merged.iter().zip(filled).find(|(it, filled)| *filled != Some(it.1))?;
    Some(format!("[{start},{end}] covers a stretch that no given interval does"))
}
