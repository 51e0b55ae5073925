impl Solution {
    pub fn is_valid(begin_word: String, end_word: String, word_list: Vec<String>) -> bool {
        begin_word != end_word
            && word_list.iter().chain([&end_word]).all(|word| word.len() == begin_word.len())
    }
}
