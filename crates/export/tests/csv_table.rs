use castnet_export::{Column, Values, table_csv};

fn texts(name: &str, values: &[&str]) -> Column {
    Column { name: name.into(), values: Values::Text(values.iter().map(|&text| text.into()).collect()) }
}

fn numbers(name: &str, values: &[f64]) -> Column {
    Column { name: name.into(), values: Values::Numbers(values.into()) }
}

fn cells(columns: &[Column]) -> Vec<String> {
    let csv = table_csv(columns);
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    reader.into_records().map(|record| record.unwrap()[0].to_owned()).collect()
}

#[test]
fn writes_the_mark_quotes_and_empty_cells() {
    let csv = table_csv(&[numbers("x̄", &[-1.5, f64::NAN, 100.0]), texts("a, b", &["say \"hi\"", "two\nlines"])]);
    assert_eq!(csv, "\u{feff}x̄,\"a, b\"\r\n-1.5,\"say \"\"hi\"\"\"\r\n,\"two\nlines\"\r\n100,\r\n");
}

#[test]
fn numbers_read_back_exactly_and_a_lone_empty_cell_keeps_its_row() {
    let values = [0.1 + 0.2, -1e-300, 1e21, 1e9 + 0.5, 0.0, 10.0];
    let found: Vec<f64> = cells(&[numbers("x", &values)])[1..].iter().map(|cell| cell.parse().unwrap()).collect();
    assert_eq!(found, values);
    assert_eq!(cells(&[numbers("x", &[f64::NAN, f64::INFINITY, f64::NEG_INFINITY])]), ["x", "", "Inf", "'-Inf"]);
}

#[test]
fn text_cannot_become_a_formula() {
    let cases = [
        ("=1+1", "'=1+1"),
        ("+A1", "'+A1"),
        ("-2+3", "'-2+3"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("  =1", "'  =1"),
        ("\t=1", "\t'=1"),
        ("\r=1", "\r'=1"),
        ("＝1", "'＝1"),
        ("a;=1+1", "a;'=1+1"),
        ("a;\"=1", "a;'\"=1"),
        ("-5", "-5"),
        ("a-b=c", "a-b=c"),
    ];
    for (text, expected) in cases {
        assert_eq!(cells(&[texts(text, &[text])]), [expected; 2]);
    }
}
