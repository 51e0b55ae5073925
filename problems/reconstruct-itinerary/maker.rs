use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let size = size as usize;
        let mut random = Random::new(1);
        let mut route = vec!["JFK".to_string()];
        match kind.as_str() {
            "busy" => {
                while route.len() <= size {
                    route.push(random.pick(&["AMS", "BER", "JFK", "OSL", "ZRH"]).into());
                    route.dedup();
                }
            }
            // The trip to ZZZ must come first. From AAA there are very many ways not to get back.
            "trap" => {
                route.extend(["ZZZ", "JFK"].map(String::from));
                route
                    .extend((0..size - 2).map(|at| code(if at % 2 == 0 { 0 } else { at / 2 + 1 })));
            }
            _ => return String::new(),
        }
        let mut tickets: Vec<_> = route.windows(2).collect();
        random.shuffle(&mut tickets);
        format!("tickets = {tickets:?}")
    }
}

fn code(number: usize) -> String {
    [676, 26, 1].iter().map(|unit| char::from(b'A' + (number / unit % 26) as u8)).collect()
}
