//! What programs save, and what people paste from them.

mod support;

use castnet_table::{Options, read};
use support::{check, format_table, read_with, table};

const CLEAN: &str = "group: 'a' 'b' | time: 1.5 2.5";

#[test]
fn separators_and_line_ends() {
    check(&[
        ("group,time\ra,1.5\rb,2.5", CLEAN),
        ("group;time\r\na;1,5\nb;2,5\r\n", CLEAN),
        ("group\ttime\na\t1,5\nb\t2,5", CLEAN),
        ("group|time\na|1.5\nb|2.5", CLEAN),
        ("group time\na 1.5\nb 2.5", CLEAN),
        ("group time\na 1,5\nb 2,5", CLEAN),
        ("group     time  \n    a      1.5\n    b      2.5", CLEAN),
        ("| group | time |\n|---|--:|\n| a | 1.5 |\n| b | 2.5 |", CLEAN),
        ("```csv\ngroup,time\na,1.5\nb,2.5\n```", CLEAN),
        ("sep=;\ngroup;time\na;1,5\nb;2,5", CLEAN),
        ("\u{feff}\"sep=,\"\ngroup,time\na,1.5\nb,2.5", CLEAN),
        ("\"group\", \"time\"\n\"a\", \"1,5\"\n\"b\", \"2,5\"", CLEAN),
        ("group,time,\na,1.5,\nb,2.5,\n,,\n,,", CLEAN),
        ("\t\t\n\tgroup\ttime\n\ta\t1.5\n\tb\t2.5", CLEAN),
        ("new,old\n5,4\n6,3\n7", "new: 5 6 7 | old: 4 3 _"),
        ("new\told\n5\t4\n6\n7\n8\n9", "new: 5 6 7 8 9 | old: 4 _ _ _ _"),
        ("Body weight  Height\n60  170\n70  180", "Body weight: 60 70 | Height: 170 180"),
        ("tags,n\na;b,1\nc;d,2", "tags: 'a;b' 'c;d' | n: 1 2"),
        ("name;score\nSmith, J;1,5\nDoe, K;2", "name: 'Smith, J' 'Doe, K' | score: 1.5 2"),
        ("Weight, kg;Height, m\n1,5;2,5\n3,5;4", "Weight, kg: 1.5 3.5 | Height, m: 2.5 4"),
        ("name,score\nAnn Lee,3\nBob Ray,", "name: 'Ann Lee' 'Bob Ray' | score: 3 _"),
        ("city\nParis, France\nRome\nRome", "city: 'Paris, France' 'Rome' 'Rome'"),
        ("group\nGroup 1\nGroup 2\nGroup 1", "group: 'Group 1' 'Group 2' 'Group 1'"),
        ("Your view\nStrongly agree\nAgree\nAgree", "Your view: 'Strongly agree' 'Agree' 'Agree'"),
        ("Eye colour\nlight blue\ndark brown\nlight blue", "Eye colour: 'light blue' 'dark brown' 'light blue'"),
        ("note,x\n\"two\nlines\",1\n5\" nail,2", "note: 'two\nlines' '5\" nail' | x: 1 2"),
        ("x\ty\n1\t1.5\t3\n2\t2.5\t4", "1 2 | x: 1.5 2.5 | y: 3 4"),
        ("note,x\n\"open,1\nb,2\n\"c\",3", "! Row 2 opens a quotation mark"),
        ("group,time\na,1,5\nb,2,5", "! Row 2 has more values than there are names"),
        ("name age\nBob 6\nCy\nDi 9", "! Row 3 is not as long as the others"),
        ("id,pay\n1,980\n2,1,200\n3,700", "! Row 3 has more values"),
    ]);
}

#[test]
fn one_number_or_two() {
    check(&[
        ("x,y\n1,5\n2,5", "x: 1 2 | y: 5 5"),
        ("1,5\n2\n3,25", "1.5 2 3.25"),
        ("\"1,5\"\n\"2,5\"", "1.5 2.5"),
        ("weight\n1,5\nNA\nabout 2,5\n3,5", "weight: 1.5 _ _ 3.5"),
        ("Net pay\n1,200.50\n980", "Net pay: 1200.5 980"),
        ("pay\n1 200\n3 450", "pay: 1200 3450"),
        ("1.5,2\n2.5,3", "1.5 2.5 | 2 3"),
        ("1,2,3\n4,5,6", "1 4 | 2 5 | 3 6"),
        ("1,5\n2,NA\n3,7", "1 2 3 | 5 _ 7"),
        ("1,5\n2,5", "! one number or several"),
        ("Weight, kg\n1,5\n2,5", "! one number or several"),
        ("Weight, kg\n1.5\n2.5", "Weight, kg: 1.5 2.5"),
        ("Net pay\n1 200\n3 450", "! one number or several"),
    ]);
}

#[test]
fn numbers() {
    check(&[
        ("x\n$1,200.50\n-$3\n$-4\n($5.00)\n 6 ", "x: 1200.5 -3 -4 -5 6"),
        ("x;y\n1.200,50 €;1\n3,00 €;2", "x: 1200.5 3 | y: 1 2"),
        ("x\n1\u{a0}200,5\n3\u{202f}000", "x: 1200.5 3000"),
        ("x\n1'200.5\n12,34,567", "x: 1200.5 1234567"),
        ("x\n1,200\n1,200,000", "x: 1200 1200000"),
        ("x\n1,200\n0,125", "x: 1.2 0.125"),
        ("x\n3.141\n2.718", "x: 3.141 2.718"),
        ("x\n12%\n7.5 %\n0.5", "! “12%” has a unit, but “0.5” has none"),
        ("x\n5 kg\n6kg\n300 g", "! “5 kg” and “300 g” differ in their units"),
        ("x\n5-\n–2\n.5\n5.\n１２\n1E3\n'7", "x: -5 -2 0.5 5 12 1000 7"),
        ("x\n1\n#DIV/0!\n#N/A\n#WERT!\nErr:502\n####\n-\nNaN\n2", "x: 1 _ _ _ _ _ _ _ 2"),
        ("x\n1\ninf\n1e999\n<5\n2\n3", "x: 1 _ _ _ 2 3"),
        ("x\ty\n1.5\t1,200\n2\t3,450", "x: 1.5 2 | y: 1200 3450"),
        ("x;y\n1,5;1.200\n2;3.450", "x: 1.5 2 | y: 1200 3450"),
        ("x\n1.5\n2.5\n3,5", "x: 1.5 2.5 _"),
        ("day\n31.01.2024\n2024-01-31\n12:30", "day: '31.01.2024' '2024-01-31' '12:30'"),
        ("x;y\na;1.200\nb;3.450", "! thousands"),
        ("x\n980\n1.200", "! thousands"),
        ("Ort\tEinwohner\nA\t12.500\nB\t8.300\nC\t950\nD\t95\nE\t7", "! thousands"),
        ("x\n12.500\n8.300\n95", "! thousands"),
        ("x\n3.141\n2.718\n3", "x: 3.141 2.718 3"),
        ("x\n12.345\n11.872\n13", "x: 12.345 11.872 13"),
        ("x\n5 min\n7 minutes\n0", "x: 5 7 0"),
        ("x\n10 1/2\n7½\n9", "x: 10.5 7.5 9"),
        ("who,x\na,8/10\nb,7/10", "! could be a score, a fraction or a date"),
        ("x\n3\n99\n4\n99\n5", "! Does “99” stand for a missing value"),
        ("x\n73\n99\n84\n99\n65", "x: 73 99 84 99 65"),
        ("x\n5\n*\n*\n*\n7", "x: 5 _ _ _ 7"),
        ("x,y\na,\"1,200\"\nb,980", "! row 2 of “y”"),
    ]);
}

#[test]
fn rows_above_the_data() {
    check(&[
        ("Lab 3\ngroup,time\na,1.5\nb,2.5", CLEAN),
        ("Lab 3, Tuesday\n\ngroup;time\na;1,5\nb;2,5", CLEAN),
        ("Lab 3, Tuesday\n\ngroup,time\na,1.5\nb,2.5", CLEAN),
        ("Report,Lab\nRows,2\nDate,2024-01-02\n\ngroup,time\na,1.5\nb,2.5", CLEAN),
        ("Exported:,today\ngroup,time\na,1.5\nb,2.5", CLEAN),
        ("# made by a logger, v2\ngroup,time\na,1.5\nb,2.5", CLEAN),
        ("Results,Results\ngroup,time\na,1.5\nb,2.5", CLEAN),
        (",Results\ngroup,time\na,1.5\nb,2.5", CLEAN),
        ("group,time\n,(s)\na,1.5\nb,2.5", CLEAN),
        ("group,time\n,s\na,1.5\nb,2.5", CLEAN),
        ("group,time\n,-\na,1.5\nb,2.5", CLEAN),
        ("# Exported: 2016-05-15\n# Source: Lab\ngroup,time\na,1.5\nb,2.5", CLEAN),
        ("Details,Values\ng,t\na,1\nb,2\na,3\nb,4", "! Row 2 looks like a second header"),
        ("Net pay\nabout 5\n1\n2", "Net pay: _ 1 2"),
        ("color\nred\n\nblue\nred", "color: 'red' 'blue' 'red'"),
        ("Survey,\n\ngroup,time", "! no rows"),
        ("group yawn\nseed yes\ncontrol no", "group: 'seed' 'control' | yawn: 'yes' 'no'"),
        ("Lab 3 results\nweight\n1\n2", "weight: 1 2"),
        ("Body weight\nkg\n1\n2", "Body weight: 1 2"),
        ("weight\noops\n1\n2", "weight: _ 1 2"),
        ("Lab 3\ndays,hours\n1,2\n3,4", "days: 1 3 | hours: 2 4"),
        ("  x  y\n0 7.5 a\n1 6 b\n2 8 a", "0 1 2 | x: 7.5 6 8 | y: 'a' 'b' 'a'"),
        ("mpg,cyl\nMazda,21,6\nDatsun,22.8,4", "'Mazda' 'Datsun' | mpg: 21 22.8 | cyl: 6 4"),
        ("# A tibble: 3 × 1\n  sleep\n  <dbl>\n1   7  \n2   6.5\n3   8  ", "1 2 3 | sleep: 7 6.5 8"),
        ("area,pop\nTotal,65\nA,10\nB,20\nC,35", "! Row 2 may be a summary"),
        ("Lab 3\na,1\nb,2", "'a' 'b' | 1 2"),
        ("group,time\na,oops\nb,2\nc,3", "group: 'a' 'b' 'c' | time: _ 2 3"),
        ("group,time\na,NA\nb,2", "group: 'a' 'b' | time: _ 2"),
        (",x\n0,1.5\n1,2.5", "0 1 | x: 1.5 2.5"),
        (",group,time\n0,a,1.5\n1,b,2.5", "0 1 | group: 'a' 'b' | time: 1.5 2.5"),
        ("x,x\n1.5,2\n3,4", "x: 1.5 3 | x (2): 2 4"),
        ("country,2019,2020\na,1,2\nb,3,4", "country: 'a' 'b' | 2019: 1 3 | 2020: 2 4"),
        ("2002\n1986\n1996", "2002 1986 1996"),
        ("yes\nno\nno", "'yes' 'no' 'no'"),
        ("a,yes\nb,no\na,no", "'a' 'b' 'a' | 'yes' 'no' 'no'"),
        ("smoker,sick\nyes,no\nno,no", "smoker: 'yes' 'no' | sick: 'no' 'no'"),
        ("smoker, sick\nyes, no\nno, no", "smoker: 'yes' 'no' | sick: 'no' 'no'"),
        ("<b>x</b>\n1\n2", "<b>x</b>: 1 2"),
        ("red\nwhite\nwhite", "! Is row 1 a header"),
        ("Ana,red\nBen,blue\nCy,blue\nDi,green", "! Is row 1 a header"),
        ("name,section\nAna,A\nBen,A", "name: 'Ana' 'Ben' | section: 'A' 'A'"),
        ("group,time\n", "! no rows"),
        ("name,pre,post\nAnn,absent,sick\nBob,5,6\nCy,7,8", "name: 'Ann' 'Bob' 'Cy' | pre: _ 5 7 | post: _ 6 8"),
        ("name,mass,time\n,dry,lap\nBob,5,6\nCy,7,8", "! Row 2 looks like a second header"),
        ("x,,\n85,,\n72,Mean,78\n77,n,3", "x: 85 72 77 | _ 'Mean' 'n' | _ 78 3"),
        ("Day,1,2,3\nA,5.5,6.1,7.2\nB,4.4,5.6,6.8", "! Is row 1 a header"),
        ("\"x\"\n\"1\"\t5.1\n\"2\"\t6.2\n\"3\"\t4", "1 2 3 | x: 5.1 6.2 4"),
        ("\"x\"\n\"1\" 5.1\n\"2\" 6.2\n\"3\" 4", "1 2 3 | x: 5.1 6.2 4"),
    ]);
}

const SCORES: &str = "name,score\nAnn,85\nBob,72\nCy,78\n";

#[test]
fn a_summary_is_skipped_when_label_and_value_agree() {
    for footer in [
        "Total,235",
        "Durchschnitt,78.3",
        "Average,78.33",
        "Mean,78.3\nSE,3.76\nRange,13",
        "name,score",
        "\nSource: our lab",
    ] {
        check(&[(&format!("{SCORES}{footer}"), "name: 'Ann' 'Bob' 'Cy' | score: 85 72 78")]);
        assert!(table(&format!("{SCORES}{footer}")).notes[0].text.starts_with("Skipped row"));
    }
    check(&[
        ("p;v\nA;1.200,5\nB;950\nC;1.100\nMittelwert;1.084", "p: 'A' 'B' 'C' | v: 1200.5 950 1100"),
        ("g,v\nA,5\nA,7\nA Total,12\nB,9\nB,3\nB Total,12\nGrand Total,24", "g: 'A' 'A' 'B' 'B' | v: 5 7 9 3"),
        ("g,v\nA,5\nA,7\nTotal,12\nB,9\nB,3\nTotal,12", "g: 'A' 'A' 'B' 'B' | v: 5 7 9 3"),
        ("g,v\nA,5\nA,7\nA Average,6\nB,9\nB Average,9\nGrand Average,7", "g: 'A' 'A' 'B' | v: 5 7 9"),
    ]);
}

#[test]
fn an_ambiguous_row_is_asked_about() {
    for footer in [
        "Total,240",
        "Average,78",
        "Median,78",
        "Min,72",
        "n,3\nMean,78.3",
        ",235",
        ",78.33",
        "All totals,235",
        "Statewide,235",
        "Points Possible,100",
        "Max marks,100",
        "Overall,235",
        "Class avg,78",
        "All students,235",
    ] {
        check(&[(&format!("{SCORES}{footer}"), "! Is it data? Set the option excludeRows: [5]")]);
    }
    check(&[("x\n1\n2\n4\n\n2.33", "! Row 6 may be a summary"), ("x\n1\n2\n4\nTotal\n7", "! excludeRows: [5,6]")]);
}

#[test]
fn a_name_or_category_is_data() {
    for row in [
        "Max,60",
        "Below average,78",
        "Average,7",
        "Total Recall,7",
        "Media Studies,78",
        "Standard,6.5",
        "Average,78\nPoor,3",
    ] {
        assert_eq!(table(&format!("{SCORES}{row}")).row_count(), 3 + row.lines().count(), "{row}");
    }
    for pair in ["Good,1\nAverage,1\n", "Partial,0\nTotal,0\n", "Good,4\nAbove average,4\n"] {
        for times in [2, 10] {
            assert_eq!(table(&format!("kind,v\n{}", pair.repeat(times))).row_count(), 2 * times, "{pair}");
        }
    }
    check(&[("x\n1\n2\n3\n6", "x: 1 2 3 6"), ("sick,x\nY,1\nY,3\nN,2", "sick: 'Y' 'Y' 'N' | x: 1 3 2")]);
}

#[test]
fn options_overrule_the_reader() {
    for (text, options, expected) in [
        ("a,b\nc,d\n1,2", r#""header": 2"#, "c: 1 | d: 2"),
        ("g,x\na,1\nb,2\nTotal,3", r#""includeRows": [4], "excludeRows": [2]"#, "g: 'b' 'Total' | x: 2 3"),
        ("zip,x\n02134,1\n10027,no", r#""types": {"zip": "text"}"#, "zip: '02134' '10027' | x: 1 _"),
        ("q\n4 - Agree\n2 - Disagree", r#""types": {"q": "number"}"#, "q: 4 2"),
        ("x\n1\n2", r#""types": {"y": "text"}"#, "! The option types names no column: “y”."),
        ("r,x\nNA,-1.0\nEU,2\nnone,NA", r#""missing": ["-1", "none"]"#, "r: 'NA' 'EU' _ | x: _ 2 _"),
        ("x\né\né\nb", r#""encoding": "latin1""#, "x: 'Ã©' 'Ã©' 'b'"),
    ] {
        assert_eq!(read_with(text, options), expected);
    }
}

#[test]
fn an_edit_follows_its_cell_and_touches_no_other() {
    let edit = r#""edits": [{"line": 3, "column": 0, "original": "two", "text": " 2"}]"#;
    for (text, expected) in [("x\n1\ntwo\n3", "x: 1 2 3"), ("x\n0\n1\ntwo", "x: 0 1 2"), ("x\n1\n7\n3", "x: 1 7 3")] {
        assert_eq!(read_with(text, edit), expected);
    }
}

#[test]
fn categories() {
    check(&[
        ("a\nYes\nyes\n YES\nyes.\nｙｅｓ\nNo\nNA\nNone", "a: 'Yes' 'Yes' 'Yes' 'Yes' 'Yes' 'No' _ 'None'"),
        ("test,x\n+,1\n-,2\n+,3", "test: '+' '-' '+' | x: 1 2 3"),
        ("genotype\nAA\nAa\naa\nAa", "genotype: 'AA' 'Aa' 'aa' 'Aa'"),
    ]);
}

#[test]
fn encodings() {
    use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    let names = [
        (WINDOWS_1252, "Température élevée"),
        (WINDOWS_1251, "Температура воды"),
        (SHIFT_JIS, "きょうの気温"),
        (GBK, "学生的体重"),
    ];
    for (encoding, name) in names {
        let bytes = encoding.encode(&format!("{name};x\n1,5;2\n")).0.into_owned();
        assert_eq!(format_table(read(&bytes, &Options::default(), &())), format!("{name}: 1.5 | x: 2"));
    }
    for sign in ["£", "¥"] {
        let bytes = WINDOWS_1252.encode(&format!("item,price\r\nTea,{sign}2.50\r\nCake,{sign}3.75\r\n")).0.into_owned();
        assert_eq!(format_table(read(&bytes, &Options::default(), &())), "item: 'Tea' 'Cake' | price: 2.5 3.75");
    }
    let big_endian: Vec<u8> = "\u{feff}é\n1\n".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(format_table(read(&big_endian, &Options::default(), &())), "é: 1");
}

#[test]
fn other_formats_are_named() {
    check(&[
        ("%PDF-1.7\n1 0 obj", "! PDF"),
        ("{\\rtf1 1, 2}", "! RTF"),
        ("[{\"x\": 1}]", "! JSON"),
        ("\u{1}\0\0\0\u{2}IHDR", "! not text"),
    ]);
    assert!(format_table(read(b"\xD0\xCF\x11\xE0\xA1\xB1", &Options::default(), &())).contains(".xls"));
}

#[test]
fn each_reading_answers_its_question() {
    let cases: [(&str, &[&str]); _] = [
        ("amount\n1,200\n3,450", &["amount: 1200 3450", "amount: 1.2 3.45"]),
        ("1,5\n2,5", &["1.5 2.5", "1 2 | 5 5"]),
        ("1 2 3\n4 5 6", &["1 2 3 4 5 6", "1 4 | 2 5 | 3 6"]),
        ("1, 2,3, 4", &["1 2.3 4", "1 2 3 4"]),
        ("red\nwhite\nwhite", &["red: 'white' 'white'", "'red' 'white' 'white'"]),
        ("98,102, 110, 95", &["98102 110 95", "98.102 110 95", "98 102 110 95"]),
        ("95, 98 102, 110", &["95 98102 110", "95 98 102 110"]),
        ("98,102,110\n95,101,120", &["98102110 95101120", "98 95 | 102 101 | 110 120", "98 102 110 95 101 120"]),
        (
            "D,1,2,3\nA,5.5,6,7\nB,4,5.5,6",
            &["D: 'A' 'B' | 1: 5.5 4 | 2: 6 5.5 | 3: 7 6", "'D' 'A' 'B' | 1 5.5 4 | 2 6 5.5 | 3 7 6"],
        ),
    ];
    for (text, expected) in cases {
        let question = read(text.as_bytes(), &Options::default(), &()).err().unwrap();
        let actual = question.readings.iter().map(|reading| {
            assert!(question.to_string().contains(&format!("{}: ", reading.option)));
            read_with(text, &format!(r#""{}": {}"#, reading.option, reading.value))
        });
        assert_eq!(actual.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn limits() {
    let wide = |columns: usize| format!("{}\n{}\n", "a,".repeat(columns), "1.5,".repeat(columns));
    assert_eq!(table(&wide(1000)).columns.len(), 1000);
    check(&[
        (&wide(1001), "! more columns than the limit of 1,000"),
        (&"1\n".repeat(1_000_001), "! more rows than the limit of 1,000,000"),
        (&"1 ".repeat(1_000_005), "! more rows than the limit of 1,000,000"),
        (&" ".repeat(50_000_001), "! limit of 50 MB"),
        (&(wide(1000) + &"1,2\n".repeat(30_000)), "! more cells"),
    ]);
}
