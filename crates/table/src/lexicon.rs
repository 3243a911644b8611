//! Recognises the words in cells: missing-value codes, answers, identifiers and comments.

/// More bytes than any number or category has.
pub const LONG_CELL: usize = 400;

/// These name an ID only on their own or with each other: "student no", but not "student height".
pub const ID_NAMES: &str = "no|nr|num|number|subject|subj|student|participant|patient|person|respondent|row|obs|\
    observation|case|trial|run|replicate|pair|household|family|name";

/// Whether `text` is one of the entries of `list`, which are separated by `|`.
pub fn is_one_of(text: &str, list: &str) -> bool {
    text.len() <= 24 && list.split('|').any(|entry| entry.eq_ignore_ascii_case(text))
}

pub fn is_missing(cell: &str) -> bool {
    match cell.as_bytes() {
        [] => true,
        [b'0'..=b'9', ..] => false,
        // Spreadsheet errors in any language: #DIV/0!, #NAME?, #WERT!
        [b'#', b'A'..=b'Z' | 0x80.., .., b'!' | b'?'] | [b'E', b'r', b'r', b':', b'5', _, _] => true,
        [b'#', b'#', b'#', ..] => cell.bytes().all(|byte| byte == b'#'),
        _ => {
            is_one_of(cell, "na|n/a|n.a.|nan|null|missing|<na>|\\n|#n/a|#nv|#n/d|#n/b|.|..|...|?|*|-|--|---|–|—|$-|$ -")
        }
    }
}

/// Full-width letters, digits and signs as their ASCII equivalents.
pub fn to_half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        _ => c,
    }
}

/// The form in which two spellings of one category are equal.
pub fn normalize_category(cell: &str) -> String {
    // Case is all that tells the genotypes AA, Aa and aa apart.
    if cell.len() > LONG_CELL || matches!(cell.as_bytes(), [a, b] if a.eq_ignore_ascii_case(b)) {
        return cell.to_owned();
    }
    let mut key = String::new();
    for word in cell.trim_end_matches(['.', ':']).split_whitespace() {
        if !key.is_empty() {
            key.push(' ');
        }
        key.extend(word.chars().map(to_half_width).flat_map(char::to_lowercase));
    }
    key
}

/// The lower-case words of a name such as "loc_id" or "studentID".
pub fn split_words(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut after_lower = false;
    for c in name.chars().take(100) {
        if !c.is_alphabetic() || (after_lower && c.is_uppercase()) {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| c.is_alphabetic()) {
            word.extend(c.to_lowercase());
        }
        after_lower = c.is_lowercase();
    }
    words.retain(|word| !word.is_empty());
    words
}

pub fn contains_word(name: &str, list: &str) -> bool {
    split_words(name).iter().any(|word| is_one_of(word, list))
}

pub fn is_yes(cell: &str) -> bool {
    is_one_of(
        &normalize_category(cell),
        "yes|y|true|t|1|+|success|successes|heads|h|pass|passed|positive|agree|win|ja|oui|si|sí|sim",
    )
}

pub fn is_no(cell: &str) -> bool {
    is_one_of(
        &normalize_category(cell),
        "no|n|false|f|0|-|failure|failures|tails|fail|failed|negative|disagree|loss|nein|non|não",
    )
}

/// Whether two cells are the two answers to one kind of question.
pub fn are_opposites(a: &str, b: &str) -> bool {
    let pairs = "yes no|y n|true false|t f|h t|heads tails|pass fail|success failure|male female|m f|agree disagree";
    is_one_of(&format!("{a} {b}"), pairs) || is_one_of(&format!("{b} {a}"), pairs)
}

/// A line that a program wrote about the data. "# of pets" is a name.
pub fn is_comment(line: &str) -> bool {
    ["# ", "#'", "##", "#!"].iter().any(|marker| line.starts_with(marker))
        && !line.starts_with("# of")
        && !is_missing(line)
}

/// The commonest value and how often it occurs; of equally common ones, the first. For short samples only.
pub fn find_mode(values: &[usize]) -> (usize, usize) {
    let tally = values.iter().rev().map(|&value| (value, values.iter().filter(|&&other| other == value).count()));
    tally.max_by_key(|&(_, count)| count).unwrap_or_default()
}
