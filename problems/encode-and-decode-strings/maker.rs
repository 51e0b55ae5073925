// Strings that hold whatever a separator is likely to be. None is over 200
// bytes of UTF-8, so a length fits in one byte in every language.
impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let size = size as usize;
        let strings: Vec<Vec<u8>> = match kind.as_str() {
            // Each code comes six times running, for separators such as `::` and `#####`.
            "every code" => {
                let runs: Vec<u8> = (0..=255).take(size).flat_map(|code| [code; 6]).collect();
                runs.chunks(96).map(<[u8]>::to_vec).collect()
            }
            // The strings overlap by two, so that no three marks are lost at a cut.
            "every three marks" => {
                let marks = every_three_marks();
                let starts = (0..marks.len()).step_by(size - 2);
                starts.map(|start| marks[start..marks.len().min(start + size)].to_vec()).collect()
            }
            _ => return String::new(),
        };
        let quoted: Vec<String> = strings.iter().map(|codes| quote(codes)).collect();
        format!("dummy_input = [{}]", quoted.join(","))
    }
}

// A de Bruijn sequence: always add the last mark that makes a new three.
fn every_three_marks() -> Vec<u8> {
    let marks: Vec<u8> = (0..128).filter(u8::is_ascii_punctuation).collect();
    let mut unused = vec![marks.len(); marks.len() * marks.len()];
    let (mut text, mut last_two) = (vec![marks[0]; 2], 0);
    while unused[last_two] > 0 {
        unused[last_two] -= 1;
        let next = unused[last_two];
        text.push(marks[next]);
        last_two = last_two % marks.len() * marks.len() + next;
    }
    text
}

fn quote(codes: &[u8]) -> String {
    let escapes: Vec<_> = codes.iter().map(|code| format!("\\u{code:04x}")).collect();
    format!("\"{}\"", escapes.concat())
}
