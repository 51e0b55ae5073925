use colored::Colorize;

/// Stands where one answer has a node and the other has none.
pub const NOTHING: &str = "·";

/// In brackets, if it is where the answers differ.
pub fn label(text: impl ToString, is_marked: bool) -> String {
    let text = text.to_string();
    if is_marked { format!("[{text}]").red().bold().to_string() } else { text }
}
