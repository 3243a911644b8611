mod support;

use castnet_table::{Decimal, Options, read};
use support::{format_table, rows, workbook};

fn read_workbook(sheets: &[(&str, &str)]) -> String {
    format_table(read(&workbook(sheets), &Options::default(), &()))
}

#[test]
fn skips_notes_unless_they_are_asked_for() {
    let file = workbook(&[("Blank", ""), ("Notes", &rows("About\nOur lab data\nAsk us")), ("Data", &rows("x\n1\n2"))]);
    let sheet =
        |name: &str| format_table(read(&file, &Options { sheet: Some(name.into()), ..Options::default() }, &()));
    let table = read(&file, &Options::default(), &()).unwrap();
    assert_eq!((table.sheet.as_str(), table.sheets.len()), ("Data", 3));
    assert_eq!(sheet("Notes"), "About: 'Our lab data' 'Ask us'");
    assert!(sheet("Other").contains("no sheet named “Other”"));
}

#[test]
fn stored_numbers_have_no_decimal_mark() {
    let file = workbook(&[("A", &rows("x\n1.234\n2,5"))]);
    assert_eq!(
        format_table(read(&file, &Options { decimal: Some(Decimal::Comma), ..Options::default() }, &())),
        "x: 1.234 2.5"
    );
    assert_eq!(format_table(read(&file, &Options::default(), &())), "x: 1.234 2.5");
}

#[test]
fn dates_truths_errors_and_formulas() {
    let row = |error| {
        format!(
            r#"<row><c s="1"><v>45293</v></c><c t="b"><v>1</v></c><c><f>1+1</f><v>2</v></c><c t="e"><v>{error}</v></c></row>"#
        )
    };
    let sheet = rows("day;ok;x;y") + &row("#DIV/0!") + &row("#SPILL!");
    assert_eq!(read_workbook(&[("A", &sheet)]), "day: '2024-01-02' '2024-01-02' | ok: 'TRUE' 'TRUE' | x: 2 2 | y: _ _");
}

#[test]
fn a_percentage_is_read_as_it_is_shown() {
    let row = |share: f64| format!(r#"<row><c s="2"><v>{share}</v></c></row>"#);
    assert_eq!(read_workbook(&[("A", &(rows("rate") + &row(0.07) + &row(1.234)))]), "rate: 7 123.4");
}

#[test]
fn a_time_keeps_its_fractions_of_a_second() {
    let row = |seconds: f64| format!(r#"<row><c s="1"><v>{}</v></c></row>"#, seconds / 86_400.0);
    assert_eq!(read_workbook(&[("A", &(rows("lap") + &row(90.7) + &row(90.0)))]), "lap: '0:01:30.7' '0:01:30'");
}

#[test]
fn merged_text_stands_for_each_of_its_rows() {
    let merged = |text: &str, ranges: &[&str]| {
        let merges: String = ranges.iter().map(|range| format!(r#"<mergeCell ref="{range}"/>"#)).collect();
        read_workbook(&[("A", &format!("{}<mergeCells>{merges}</mergeCells>", rows(text)))])
    };
    assert_eq!(
        merged("g;v\nctl;1\n;2\n;9\ndrug;4\n;5", &["A2:A3", "A5:A1048576"]),
        "g: 'ctl' 'ctl' _ 'drug' 'drug' | v: 1 2 9 4 5"
    );
    assert_eq!(merged("g;v\na;1\nb;\nc;3", &["B2:B3"]), "g: 'a' 'b' 'c' | v: 1 _ 3");
    assert_eq!(merged("g;v\n;(s)\na;1\nb;3", &["A1:A2"]), "g: 'a' 'b' | v: 1 3");
}

#[test]
fn a_formula_under_its_column_is_a_summary() {
    let formula = |text: &str, value: &str| format!("<row><c><f>{text}</f><v>{value}</v></c></row>");
    let scores = rows("x\n4\n5\n9");
    let summaries = formula("AVERAGE(A2:A4)", "6") + &formula("SKEW(A2:A4)", "1.46");
    assert_eq!(read_workbook(&[("A", &(scores.clone() + &summaries))]), "x: 4 5 9");
    assert_eq!(read_workbook(&[("A", &(scores + &formula("12/2", "6")))]), "x: 4 5 9 6");
}

#[test]
fn formulas_with_no_saved_value_are_pointed_out() {
    let file = workbook(&[("A", &(rows("x\n1\n2") + "<row><c><f>A2*2</f><v/></c></row>"))]);
    let table = read(&file, &Options::default(), &()).unwrap();
    assert!(table.notes[0].text.starts_with("Counted 1 formula with no saved value as missing."));
    assert_eq!(format_table(Ok(table)), "x: 1 2 _");
}

#[test]
fn a_far_off_cell_costs_no_more_than_another() {
    let sheet = rows("x\n1\n2") + r#"<row r="1048576"><c r="XFD1048576"><v>9</v></c></row>"#;
    assert_eq!(read_workbook(&[("A", &sheet)]), "x: 1 2 _ | _ _ 9");
}

#[test]
fn the_limits_hold_for_what_it_unpacks_to() {
    assert!(
        read_workbook(&[("A", &" ".repeat(50_000_001))])
            .contains("Unpacked, the workbook is larger than the limit of 50 MB")
    );
    assert!(read_workbook(&[("A", &rows(&"1;".repeat(1001)))]).contains("more columns"));
}

#[test]
fn a_cut_off_file_is_rejected() {
    let file = workbook(&[("A", &rows("x\n1\n2"))]);
    assert!(format_table(read(&file[..file.len() / 2], &Options::default(), &())).contains("damaged"));
}
