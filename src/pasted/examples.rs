//! Finds the examples in a statement.

use super::literal::{BLANK, Reader};
use super::markup::Plain;
use super::pattern;
use crate::model::Value;
use crate::model::text::shorten;

const MAX_EXAMPLES: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// That of its input.
    pub line: usize,
    pub arguments: Vec<Argument>,
    pub output: Output,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub name: Option<String>,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Value(Value),
    /// `2, nums = [1,2,_]`: the items that count, and the list's name.
    Counted(Value, String),
    /// On this line.
    Prose(usize),
    Missing,
}

/// A line that could not be read, and why.
#[derive(Clone, Debug)]
pub struct Unread {
    pub line: usize,
    pub reason: String,
}

#[derive(Default)]
pub struct Found {
    pub examples: Vec<Example>,
    /// Meant as values. Judging without them would judge less than the learner thinks.
    pub broken: Vec<Unread>,
    /// Words, where an input was announced.
    pub passed_over: Vec<Unread>,
}

impl Example {
    /// The values in the order of `names`, if it uses those very names, and otherwise as written.
    pub fn values(&self, names: &[&str]) -> Vec<Value> {
        let named = |name: &&str| self.arguments.iter().find(|it| it.name.as_deref() == Some(name));
        let arranged: Option<Vec<_>> = names.iter().map(named).collect();
        let arranged = arranged.filter(|_| names.len() == self.arguments.len());
        let arguments = arranged.unwrap_or(self.arguments.iter().collect());
        arguments.into_iter().map(|it| it.value.clone()).collect()
    }

    pub fn answer(&self) -> Option<&Value> {
        match &self.output {
            Output::Value(value) | Output::Counted(value, _) => Some(value),
            _ => None,
        }
    }
}

/// At the start of a line the colon may be missing. Elsewhere a label needs it, and its capital.
fn label(word: &str, in_chinese: &str) -> regex_lite::Regex {
    let start = r"^[ \t*_#`-]*(?i:example *\d*:?[ *_]*|sample )?";
    pattern(&format!(
        r"(?m)(?:{start}(?:(?i:{word})\b|{in_chinese})[*_`]* *[:：]?|(?:{word})[*_]*:)[*_]*"
    ))
}

pub fn find(plain: &Plain) -> Found {
    let (inputs, text) = (label("Input", "输入"), &*plain.text);
    // The website's result has the learner's own answer under `Output`, and then the right one.
    let outputs = [label("Expected(?: [Oo]utput)?", "预期结果"), label("Output", "输出")];
    let (mut found, mut at) = (Found::default(), 0);
    let line_of = |reader: &Reader| plain.line_at(text.len() - reader.rest.len());
    while let Some(input) = inputs.find_at(text, at) {
        let (line, mut reader) =
            (plain.line_at(input.start()), Reader { rest: &text[input.end()..] });
        if found.examples.len() + found.broken.len() + found.passed_over.len() >= MAX_EXAMPLES {
            let reason = format!("there are over {MAX_EXAMPLES} examples");
            found.broken.push(Unread { line, reason });
            break;
        }
        let arguments = arguments(&mut reader);
        at = text.len() - reader.rest.len();
        let end = inputs.find_at(text, at).map_or(text.len(), |next| next.start());
        let output = outputs.iter().find_map(|label| {
            let is_label = |it: &regex_lite::Match| is_a_label(it.as_str(), &text[it.end()..]);
            label
                .find_iter(&text[at..end])
                .map(|it| at + it.start())
                .find_map(|start| label.find_at(text, start).filter(is_label))
        });
        let stray = reader.rest.lines().next().unwrap_or_default();
        let is_cut_short = !text[..at].ends_with('\n')
            && !stray.is_empty()
            && outputs[1].find(stray).is_none_or(|it| it.start() != 0)
            && !is_remark(stray);
        match arguments {
            Err(reason) => found.broken.push(Unread { line: line_of(&reader), reason }),
            Ok(arguments) if arguments.is_empty() => {
                let reason = "its input is not written as values".into();
                let is_announced = input.as_str().contains(':') || stray.is_empty();
                found.passed_over.extend(is_announced.then_some(Unread { line, reason }));
            }
            Ok(_) if is_cut_short => {
                let reason = format!("`{}` is no value", shorten(stray, 20));
                found.broken.push(Unread { line: line_of(&reader), reason });
            }
            Ok(arguments) => {
                let Some(label) = output else {
                    found.examples.push(Example { line, arguments, output: Output::Missing });
                    continue;
                };
                reader.rest = &text[label.end()..];
                match read_output(&mut reader, plain.line_at(label.start())) {
                    Ok(output) => found.examples.push(Example { line, arguments, output }),
                    Err(reason) => found.broken.push(Unread { line: line_of(&reader), reason }),
                }
                at = text.len() - reader.rest.len();
            }
        }
    }
    add_lone_outputs(plain, &outputs[1], &mut found);
    found
}

/// An answer whose input was not found, perhaps for a slip in its label.
fn add_lone_outputs(plain: &Plain, label: &regex_lite::Regex, found: &mut Found) {
    let others = found.broken.iter().chain(&found.passed_over).map(|it| it.line);
    let mut inputs = Vec::from_iter(found.examples.iter().map(|it| it.line).chain(others));
    inputs.sort_unstable();
    let labels = label.find_iter(&plain.text).filter(|it| {
        let mut reader = Reader { rest: &plain.text[it.end()..] };
        reader.skip(&[]);
        reader.is_at_value()
    });
    let mut previous = 0;
    for line in labels.map(|it| plain.line_at(it.start())).take(MAX_EXAMPLES) {
        let next_input = inputs.get(inputs.partition_point(|input| *input < previous));
        if next_input.is_none_or(|input| *input > line) {
            found.passed_over.push(Unread { line, reason: "this output has no `Input:`".into() });
        }
        previous = line + usize::from(inputs.binary_search(&line).is_err());
    }
}

/// Without a colon, it may be the first word of a sentence.
fn is_a_label(label: &str, after: &str) -> bool {
    let mut reader = Reader { rest: after };
    reader.skip(&[]);
    label.contains([':', '：']) || after.starts_with('\n') || reader.is_at_value()
}

fn is_remark(text: &str) -> bool {
    let text = text.trim_start_matches(['*', '`', '.', ',', ';', ' ', '\\']);
    let starts = ["(", "//", "#", "Explanation", "Example", "Input", "Constraints", "Note", "解释"];
    text.is_empty() || starts.iter().any(|start| text.starts_with(start))
}

fn arguments(reader: &mut Reader) -> Result<Vec<Argument>, String> {
    let mut arguments = Vec::new();
    loop {
        reader.skip(&[',', ';', '，']);
        let name = reader.name().map(str::to_owned);
        if name.is_none() && !reader.is_at_value() {
            return Ok(arguments);
        }
        arguments.push(Argument { name, value: reader.value()? });
    }
}

/// The website's words for the node at which a list's cycle begins, as its index.
fn start_of_cycle(output: &str) -> Option<Value> {
    let found = pattern(r"^(?:tail connects to node index (\d+)|no cycle\b)").captures(output)?;
    found.get(1).map_or(Some(-1), |index| index.as_str().parse().ok()).map(Value::Int)
}

fn read_output(reader: &mut Reader, line: usize) -> Result<Output, String> {
    reader.skip(&[]);
    if reader.name().is_some() {
        reader.skip(&[]);
    }
    if !reader.is_at_value() {
        return Ok(start_of_cycle(reader.rest).map_or(Output::Prose(line), Output::Value));
    }
    let value = reader.value()?;
    let after = reader.rest.lines().next().unwrap_or_default();
    if is_remark(after) {
        return Ok(Output::Value(value));
    }
    reader.skip(&[',']);
    let (Some(count), Some(name)) = (value.as_int(), reader.name()) else {
        return Ok(Output::Prose(line));
    };
    let list = reader.value()?;
    let kept = usize::try_from(count).ok().and_then(|count| list.items().get(..count));
    Ok(match kept.filter(|kept| !kept.contains(&Value::Other(BLANK.into()))) {
        Some(kept) => Output::Counted(Value::List(kept.to_vec()), name.to_owned()),
        None => Output::Prose(line),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> Found {
        find(&Plain::of(text))
    }

    #[test]
    fn every_form_gives_the_same_example() {
        let forms = [
            "Input: a = [1,2], s = \"x**y\"\nOutput: 2.00000\nExplanation: 1 + 1",
            "Input\na = [1,2], s = 'x**y'\nOutput\n2.0\n\n1 <= a.length",
            "**Input:** `a = [1,2], s = \"x**y\"`\n\n**Output**: `2.0`",
            "> **Input:** a = \\[1,2\\], s = \"x\\*\\*y\"  \n> **Output:** 2.0",
            "```text\ninput:\u{a0}a\u{a0}=\u{a0}[\n  1,\n  2\n], s = “x**y”\noutput: 2.0 (a mean)\n```",
            "<pre><strong>Input:</strong> a = [1,2], s = &quot;x**y&quot;<br><b>Output:</b>&nbsp;2.0</pre>",
            "<p><strong class=\"a\">Input:</strong> <span>a = [1,2], s = \"x**y\"</span></p><p>Output: 2.0</p>",
            "Example 1: Input: a = [1,2], s = \"x**y\" Output: 2.0 Explanation: none",
            "Input: a = [1,2], s = \"x**y\"\nExplanation: so\nOutput is rounded.\nOutput: 2.0.",
            "Input\na =\n[1,2]\ns =\n\"x**y\"\nOutput\n7.0\nExpected\n2.0",
        ];
        for form in forms {
            let found = read(form);
            assert!(found.broken.is_empty() && found.passed_over.is_empty(), "{form}");
            let [example] = &found.examples[..] else { panic!("{form}") };
            assert_eq!(
                Value::List(example.values(&["s", "a"])).to_string(),
                r#"["x**y",[1,2]]"#,
                "{form}"
            );
            assert_eq!(example.output, Output::Value(Value::Double(2.0)), "{form}");
        }
    }

    #[test]
    fn an_output_that_is_not_one_value_is_never_taken_for_one() {
        for output in ["2 or 3", "no answer", "1 -> 2", "Intersected at '8'", "3, nums = [1,_,_]"] {
            let found = read(&format!("Input: n = 1\nOutput: {output}"));
            assert_eq!(found.examples[0].output, Output::Prose(2), "{output}");
        }
    }

    #[test]
    fn a_fault_is_placed_on_its_line() {
        for input in ["[1,2", "[1,...,9]", "\"ab", "007", "10^5", "[1 2]", "1, k = many"] {
            let found = read(&format!("<p>A</p><p>B</p>\n\nInput: n = {input}\nOutput: 1"));
            assert_eq!(Vec::from_iter(found.broken.iter().map(|it| it.line)), [3], "{input}");
        }
        let found = read("Input: 1\nOutput: 1\nnput: 2\nOutput: 2\nInput: a list\nOutput: 3");
        assert_eq!(Vec::from_iter(found.passed_over.iter().map(|it| it.line)), [5, 4]);
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn no_announced_input_goes_unmentioned(text in "(Output:?|n = |[\\[\\],\"'\\\\*_é⁵ \n-]|1|e|\\.|<b>|</b>|&lt;){0,25}") {
            let found = read(&format!("Input: {text}"));
            prop_assert!(found.examples.len() + found.broken.len() + found.passed_over.len() >= 1);
        }
    }
}
