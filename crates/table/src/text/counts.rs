//! Plain counts: "21 of 30", "21/30", "Treatment: 10 out of 34".

use crate::{
    Error, Host, Result,
    format::quote_text,
    grid::{Grid, Origin},
    lexicon::is_one_of,
    number,
};

struct Count<'a> {
    label: &'a str,
    successes: f64,
    trials: f64,
    text: &'a str,
}

/// A table of successes and failures, if the text is nothing but counts.
pub fn read(lines: &[&str], host: &dyn Host) -> Result<Option<Grid>> {
    if let Some(tally) = parse_tally(lines) {
        let is_size_or_summary =
            |[name, _]: &[&str; 2]| is_one_of(name, "n1|n2|mean|sd|s") || (tally.len() > 2 && is_one_of(name, "n"));
        if tally.iter().any(is_size_or_summary) {
            return Err(Error::new(
                "These are summary numbers, not data. Write each group's count as in “10 of 34”. For a mean and an SD, use “Work a formula” under Theory.",
            ));
        }
        let mut grid = Grid::new(Origin::Counts);
        for (line, row) in [0, 1].map(|part| tally.iter().map(move |entry| entry[part])).into_iter().enumerate() {
            row.for_each(|cell| grid.push(cell, host));
            grid.end_row(line, false)?;
        }
        return Ok(Some(grid));
    }
    let mut counts = Vec::new();
    let joined: Vec<String> = lines.iter().map(|line| remove_digit_grouping(line)).collect();
    for (line, joined) in lines.iter().zip(&joined) {
        let two_counts =
            [" vs ", " vs. ", " versus ", " and ", ";", ", ", "\t", ",", " "].iter().find_map(|connector| {
                let (first, second) = line.split_once(connector)?;
                Some([parse_count(first)?, parse_count(second)?])
            });
        match (two_counts, parse_count(line).or_else(|| parse_count(joined))) {
            (Some(both), _) => counts.extend(both),
            (None, Some(one)) => counts.push(one),
            (None, None) => return Ok(None),
        }
    }
    if counts.len() > 10 || (counts.len() > 2 && counts.iter().any(|count| count.label.is_empty())) {
        let cause = "These look like counts or fractions. Give one or two counts, or name each (“Control: 4 of 16”)";
        return Err(Error::new(format!("{cause}; write scores as plain numbers.")));
    }
    let has_groups = counts.len() > 1;
    let mut grid = Grid::new(Origin::Counts);
    for name in &["group", "success", "failure"][usize::from(!has_groups)..] {
        grid.push(name, host);
    }
    grid.end_row(0, false)?;
    for (i, Count { label, successes, trials, text }) in counts.into_iter().enumerate() {
        if successes > trials || successes < 0.0 || successes.fract() != 0.0 || trials.fract() != 0.0 {
            let rule = "write the number of successes, then the total, as in “21 of 30”";
            return Err(Error::new(format!("{} is not a count: {rule}.", quote_text(text.trim()))));
        }
        if has_groups {
            grid.push(&if label.is_empty() { format!("Group {}", i + 1) } else { label.to_owned() }, host);
        }
        grid.push_exact(&successes.to_string());
        grid.push_exact(&(trials - successes).to_string());
        grid.end_row(i + 1, false)?;
    }
    Ok(Some(grid))
}

/// "1 200 of 3 000" without the spaces that group its thousands.
fn remove_digit_grouping(line: &str) -> String {
    let mut text = String::new();
    for word in line.split([' ', '\u{a0}', '\u{202f}']) {
        let is_group = word.bytes().take_while(u8::is_ascii_digit).count() == 3;
        text.extend([if is_group && text.ends_with(|c: char| c.is_ascii_digit()) { "" } else { " " }, word]);
    }
    text
}

/// "21 yes, 9 no" or "x = 21, n = 30": a few different names, each with its count.
fn parse_tally<'a>(lines: &[&'a str]) -> Option<Vec<[&'a str; 2]>> {
    let parts = lines.iter().flat_map(|line| line.split(" and ")).flat_map(|part| part.split([',', ';']));
    let parse_entry = |part: &'a str| {
        let (a, b) = part.split_once([':', '=']).or(part.trim().split_once(' ').filter(|_| lines.len() == 1))?;
        let is_name =
            |name: &str| number::is_word(name) && !name.split(' ').take(1).any(number::is_unit) && !name.contains('\t');
        let is_count = |count: &str| count.trim_end_matches('%').parse::<u32>().is_ok();
        [[a.trim(), b.trim()], [b.trim(), a.trim()]].into_iter().find(|&[name, count]| is_name(name) && is_count(count))
    };
    let tally: Vec<_> = parts.take(7).map(parse_entry).collect::<Option<_>>()?;
    let is_distinct = (1..tally.len()).all(|i| tally[..i].iter().all(|entry| entry[0] != tally[i][0]));
    ((2..=6).contains(&tally.len()) && is_distinct).then_some(tally)
}

fn parse_count(text: &str) -> Option<Count<'_>> {
    let digit = |c: char| c.is_ascii_digit();
    let connectors = [" of ", " Of ", " OF ", "/", " in ", " von ", " sur ", " de "];
    let connector = connectors
        .into_iter()
        .find(|connector| text.len() < 200 && text.contains(connector) && !number::is_number(text.trim()))?;
    // The last such connector, since a label may hold one too.
    let (left, right) =
        text.split('(').next().filter(|start| start.contains(connector)).unwrap_or(text).rsplit_once(connector)?;
    let (left, between) = left.split_at(left.rfind(digit)? + 1);
    let start = left.trim_end_matches(|c: char| digit(c) || ",.".contains(c)).len();
    let successes = left[start..].trim_start_matches(',');
    let label = &left[..start];
    let right = right.trim_start().trim_start_matches("the ");
    let (trials, after) = right.split_at(right.find(|c: char| !digit(c) && !",.".contains(c)).unwrap_or(right.len()));
    // Numbers before the count belong to a name, or else this is a list, such as "5 in 6 in 7 in".
    let tail = label.rsplit(':').next().unwrap_or(label).replace(connector, "");
    let is_list = (tail.contains(digit) && !tail.contains(char::is_alphabetic)) || after.trim() == connector.trim();
    if after.contains(digit) || label.ends_with('/') || is_list || (connector == "/" && !between.trim().is_empty()) {
        return None;
    }
    let parse_integer = |digits: &str| {
        let number = number::parse(digits.trim_end_matches([',', '.']))?;
        Some(number.point.unwrap_or(0.0).max(number.comma.unwrap_or(0.0)))
    };
    // Neither "70% of 30" nor "-3 of 30" counts anything.
    let successes = if between.contains('%') || label == "-" { -1.0 } else { parse_integer(successes)? };
    let label = label.trim_matches(|c: char| c.is_whitespace() || ":=,;-–".contains(c));
    Some(Count { label, successes, trials: parse_integer(trials)?, text })
}
