//! The wait for a statement on standard input.

use crate::support::*;

const DOUBLE: &str = "def double(a):\n return [2 * x for x in a if x < 50]\n";

pub fn example(input: &str, output: &str) -> String {
    format!("# Input: {input}\n# Output: {output}\n")
}

#[test]
fn ctrl_c_ends_the_wait_for_a_statement() {
    let desk = Desk::new();
    let mut command = desk.write("a.py", DOUBLE).command("check a.py --examples -");
    let mut kata = command.stdin(std::process::Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so kata is reading by the time that it is written.
    let mut input = kata.stdin.take().unwrap();
    std::io::Write::write_all(&mut input, &vec![b' '; 200_000]).unwrap();
    interrupt(&kata);
    eventually("the end", || kata.try_wait().unwrap().is_some());
    assert_eq!(kata.wait().unwrap().code(), Some(130));
}
