#![allow(dead_code, reason = "each test file uses some of these")]

use std::io::{Cursor, Write};

use castnet_table::{Kind, Options, Result, Table, read};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

pub fn table(text: &str) -> Table {
    read(text.as_bytes(), &Options::default(), &()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// "name: 1 2 _ | other: 'a' 'b'", where _ is missing and made-up names are left out. An error starts with "!".
pub fn format_table(result: Result<Table>) -> String {
    let table = match result {
        Ok(table) => table,
        Err(error) => return format!("! {error}"),
    };
    let columns = table.columns.iter().enumerate().map(|(index, column)| {
        let cell = |row| match column.kind {
            Kind::Number => table.number(row, index).map(|number| number.to_string()),
            Kind::Text => table.text(row, index).map(|text| format!("'{text}'")),
        };
        let cells: Vec<String> = (0..table.row_count()).map(|row| cell(row).unwrap_or("_".into())).collect();
        let name = if column.name.starts_with("Column ") { String::new() } else { format!("{}: ", column.name) };
        name + &cells.join(" ")
    });
    columns.collect::<Vec<_>>().join(" | ")
}

/// As [`format_table`], with the members of a JSON object as the options.
pub fn read_with(text: &str, options: &str) -> String {
    format_table(read(text.as_bytes(), &serde_json::from_str(&format!("{{{options}}}")).unwrap(), &()))
}

/// Reports every case that fails. An expected error is "!" and a part of its message.
pub fn check(cases: &[(&str, &str)]) {
    let failures = cases.iter().filter_map(|&(text, expected)| {
        let actual = format_table(read(text.as_bytes(), &Options::default(), &()));
        let is_expected = expected
            .strip_prefix("! ")
            .map_or(actual == expected, |part| actual.starts_with('!') && actual.contains(part));
        (!is_expected).then(|| format!("{text:?}\n  expected {expected}\n  found    {actual}\n"))
    });
    let failures: String = failures.collect();
    assert!(failures.is_empty(), "{failures}");
}

/// An xlsx file from each sheet's name and the XML of its rows and merges. Style 1 is a date, and 2 a percentage.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: String| {
        let options =
            SimpleFileOptions::default().compression_method(CompressionMethod::Deflated).compression_level(Some(1));
        zip.start_file(name, options).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{KIND}/{kind}" Target="{target}"/>"#)
    };
    let (mut names, mut links) = (String::new(), String::new());
    for (id, (name, rows)) in sheets.iter().enumerate() {
        names += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        let (rows, merges) = rows.split_at(rows.find("<mergeCells>").unwrap_or(rows.len()));
        add(
            &format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData>{merges}</worksheet>"),
        );
    }
    add("_rels/.rels", format!("<Relationships>{}</Relationships>", link(0, "officeDocument", "xl/workbook.xml")));
    add("xl/workbook.xml", format!(r#"<workbook xmlns:r="{KIND}"><sheets>{names}</sheets></workbook>"#));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    add(
        "xl/styles.xml",
        r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="9"/></cellXfs></styleSheet>"#.into(),
    );
    zip.finish().unwrap().into_inner()
}

/// A sheet's XML from lines of cells with semicolons between them.
pub fn rows(text: &str) -> String {
    let cell = |cell: &str| match cell.parse::<f64>() {
        Ok(_) => format!("<c><v>{cell}</v></c>"),
        Err(_) => format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#),
    };
    text.lines().map(|line| format!("<row>{}</row>", line.split(';').map(cell).collect::<String>())).collect()
}
