impl Solution {
    pub fn check(
        intervals: Vec<Vec<i32>>,
        queries: Vec<i32>,
        answer: Vec<i32>,
        expected: Vec<i32>,
    ) -> String {
        fault(&intervals, &queries, &answer, &expected).unwrap_or_default()
    }
}

fn fault(
    intervals: &[Vec<i32>],
    queries: &[i32],
    answer: &[i32],
    expected: &[i32],
) -> Option<String> {
    if answer.len() != queries.len() {
        return Some(format!(
            "it needs one size for each query: {}, not {}",
            queries.len(),
            answer.len()
        ));
    }
    let at = answer.iter().zip(expected).position(|(own, right)| own != right)?;
    let (query, size) = (queries[at], answer[at]);
    let size_of = |interval: &&Vec<i32>| interval[1] - interval[0] + 1;
    let holding = || intervals.iter().filter(|it| (it[0]..=it[1]).contains(&query));
    if size != -1 && !holding().any(|it| size_of(&it) == size) {
        return Some(format!("no interval of size {size} includes the query {query}"));
    }
    let least = holding().min_by_key(size_of).filter(|it| size_of(it) != size)?;
    let better = if size == -1 { "" } else { ", and is smaller" };
    Some(format!(
        "the query {query} gets {size}, although [{},{}] includes it{better}",
        least[0], least[1]
    ))
}
