mod support;

use castnet_data::{pack, unpack};
use castnet_table::{Decimal, HeaderOption, Options, plan, read_provisionally};
use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};

const PIECES: &[&str] = &[
    "\n", "\n", "\n", "\r", ",", ",", ", ", ";", "\t", "|", " ", " ", "  ", "\"", "1", "0", "25", "200", "1.5", ".",
    "-", "−", "e", "x", "yes", "no", "NA", "Total", "mean", "group", "kg", "$", "%", "(", ")", "[", ":", "=", "/",
    " of ", "é", "，", "\u{a0}", "sep=", "# ", "---", "\u{1f}", "\0", "2019", "2020", "1e308",
];

fn generate_fragments() -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..40).prop_map(|pieces| pieces.concat())
}

/// Nearly regular tables, which get further into the reader than fragments do.
fn generate_tables() -> impl Strategy<Value = String> {
    (vec(vec(select(&PIECES[13..]), 0..4), 0..8), select(&[",", ";", "\t", " "][..]))
        .prop_map(|(rows, separator)| rows.iter().map(|row| row.join(separator) + "\n").collect())
}

fn generate_options() -> impl Strategy<Value = Options> {
    let separator = select(&[",", " ", "\t", "none", "list", "1", "", "é"][..]).prop_map(String::from);
    let header = prop_oneof![any::<bool>().prop_map(HeaderOption::IsPresent), (0..5_usize).prop_map(HeaderOption::Row)];
    let decimal = select(&[Decimal::Point, Decimal::Comma][..]);
    (option::weighted(0.2, header), option::weighted(0.3, separator), option::weighted(0.2, decimal))
        .prop_map(|(header, separator, decimal)| Options { header, separator, decimal, ..Options::default() })
}

/// Whatever is read can be shown, and every design gives a data set that survives packing, or a reason.
fn assert_readable(bytes: &[u8], options: &Options) {
    let Ok(table) = read_provisionally(bytes, options, &()) else { return };
    assert!(!table.page(Some(usize::MAX)).rows.is_empty());
    for design in ["", "one", "groups", "columns", "pairs", "successes", "crosstab", "frequencies"] {
        if let Ok(data) = plan(Some(&table), &[("design".into(), design.into())], &[]).dataset
            && data.x.len() + data.y.len() < 1000
        {
            assert_eq!(unpack(&pack(&data).unwrap()), Ok(data));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn bytes_never_panic(bytes in vec(any::<u8>(), 0..200), options in generate_options()) {
        assert_readable(&bytes, &options);
    }

    #[test]
    fn text_never_panics(texts in vec(prop_oneof![generate_fragments(), generate_tables()], 10), options in generate_options()) {
        texts.iter().for_each(|text| assert_readable(text.as_bytes(), &options));
    }

    #[test]
    fn workbooks_never_panic(text in generate_tables(), index: usize, byte: u8) {
        let mut file = support::workbook(&[("A", &support::rows(&text))]);
        assert_readable(&file, &Options::default());
        let index = index % file.len();
        file[index] = byte;
        assert_readable(&file, &Options::default());
    }

    #[test]
    fn a_table_reads_the_same_however_it_is_saved(
        rows in vec((select(&["a", "b c", "Süd"][..]), -99_999..99_999_i32, 1..100_i32), 2..30),
        (separator, mark) in select(&[(",", "."), (", ", "."), (";", "."), (";", ","), ("\t", "."), ("\t", ","), ("|", ".")][..]),
        end in select(&["\n", "\r\n", "\r"][..]),
        title in select(&["", "\u{feff}", "Lab 3\n", "Lab 3, part 2\n\n"][..]),
        quote in select(&["", "\""][..]),
    ) {
        let line = |cells: [String; 3]| cells.map(|cell| format!("{quote}{cell}{quote}")).join(separator) + end;
        let mut text = title.to_owned() + &line(["Net pay", "group", "n"].map(String::from));
        for &(group, cents, n) in &rows {
            text += &line([format!("{:.2}", f64::from(cents) / 100.0).replace('.', mark), group.into(), n.to_string()]);
        }
        let table = support::table(&text);
        let actual: Vec<_> = (0..table.row_count()).map(|row| (table.number(row, 0), table.text(row, 1), table.number(row, 2))).collect();
        let expected: Vec<_> = rows.iter().map(|&(group, cents, n)| (Some(f64::from(cents) / 100.0), Some(group), Some(f64::from(n)))).collect();
        prop_assert_eq!(actual, expected);
    }

    #[test]
    fn a_wrapped_list_is_read_whole_or_asked_about(
        tenths in vec(-999..9999, 3..40),
        per_line in 3..12_usize,
        separator in select(&[", ", " ", "; ", "  "][..]),
    ) {
        let values: Vec<String> = tenths.iter().map(|&tenth| (f64::from(tenth) / 10.0).to_string()).collect();
        let text: String = values.chunks(per_line).map(|line| line.join(separator) + "\n").collect();
        let actual = support::read_with(&text, r#""missing": []"#);
        prop_assert!(actual == values.join(" ") || (values.len().is_multiple_of(per_line) && actual.contains("One list")), "{actual}");
    }
}
