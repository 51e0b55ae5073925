//! The options and pages of `list`, `show --topic` and `next`.

use crate::support::*;

#[test]
fn the_filters_are_taken_from_the_command_line() {
    let desk = Desk::new();
    let table = [
        ("--topic tries --level easy,medium", 2),
        ("--list blind75 --topic heap", 1),
        ("--status solved", 0),
    ];
    for (options, count) in table {
        let listed = desk.kata(&format!("list {options} --format json")).exits(0).json();
        assert_eq!(each(&listed["problems"], "id").len(), count, "{options}");
    }
    desk.kata("list --list blind").exits(2).says(&["no list `blind`"]);
    desk.kata("show --topic trees").exits(0).says(&["The idea", "kata list --topic trees"]);
    let advised = desk.kata("next --format json").exits(0).json();
    assert_eq!(advised["next"]["problem"], "contains-duplicate");
}

#[test]
fn a_piped_list_has_a_line_of_80_columns_for_each_problem() {
    let desk = Desk::new();
    let page = desk.kata("list").stdout;
    assert!(page.lines().all(|line| line.chars().count() <= 80), "{page}");
    assert_eq!(page.lines().filter(|line| line.starts_with(' ')).count(), 155, "{page}");
}
