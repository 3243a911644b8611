//! One sheet of an xlsx workbook. Its cells are streamed, so a far-off one costs no more than any other.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError, XlsxFormulaMetadata};
use quick_xml::{XmlVersion, events::Event};

use crate::{
    Error, Host, MAX_BYTES, MAX_CELLS, MAX_COLUMNS, Note, Options, Result, Table,
    format::{format_count, quote_text},
    grid::{Grid, Origin},
};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

fn damaged<E>(_: E) -> Error {
    Error::new("This file is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV, or paste the cells.")
}

pub fn read(bytes: &[u8], options: &Options, host: &dyn Host) -> Result<Table> {
    check_unpacked_size(bytes)?;
    let mut workbook: Workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let offered = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.typ == SheetType::WorkSheet
            && (sheet.visible == SheetVisible::Visible || options.sheet.as_ref() == Some(&sheet.name))
    });
    let sheets: Vec<String> = offered.map(|sheet| sheet.name.clone()).collect();
    let mut open = |name: &String| {
        let (mut grid, note) = cells(&mut workbook, name, host)?;
        grid.hidden = find_hidden_rows(bytes, name).unwrap_or_default();
        let mut table = Table::new(grid, options)?;
        table.notes.extend(note);
        Ok((name.clone(), table))
    };
    let offer = |error: Error| {
        sheets.iter().take(20).fold(error, |error, name| error.or(&format!("Sheet {name}"), "sheet", name.as_str()))
    };
    let (name, mut table) = match &options.sheet {
        Some(name) if sheets.contains(name) => open(name)?,
        Some(name) => return Err(offer(Error::new(format!("The workbook has no sheet named {}.", quote_text(name))))),
        None => first_with_data(&sheets, &mut open)
            .map_err(|error| if error.readings.is_empty() && sheets.len() > 1 { offer(error) } else { error })?,
    };
    if sheets.len() > 1 {
        table.notes.insert(
            0,
            Note { text: format!("Read the sheet {}, one of {}.", quote_text(&name), sheets.len()), row: None },
        );
    }
    (table.sheet, table.sheets) = (name, sheets);
    Ok(table)
}

/// Passes over covers, notes and empty sheets, unless there is nothing else.
fn first_with_data(
    sheets: &[String],
    open: &mut dyn FnMut(&String) -> Result<(String, Table)>,
) -> Result<(String, Table)> {
    let mut fallback = Err(Error::empty());
    for name in sheets.iter().take(20) {
        match open(name) {
            Ok(found) if found.1.looks_like_data() => return Ok(found),
            Ok(found) => fallback = fallback.or(Ok(found)),
            Err(error) if error.is_no_data() => fallback = fallback.map_err(|_| error),
            Err(error) => return Err(error),
        }
    }
    fallback
}

/// Unpacks every part to nowhere, since the sizes that an archive declares may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = if part.size() > room {
            part.size()
        } else {
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?
        };
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn too_large() -> Error {
    Error::new(Error::too_large("Unpacked, the workbook is").cause + " Save the sheet as CSV, which is much smaller.")
}

/// The positions, in order, of the cells that are shown as percentages.
fn find_percent_cells(workbook: &mut Workbook, sheet: &str) -> std::result::Result<Vec<(u32, u32)>, XlsxError> {
    let mut reader = workbook.worksheet_cells_reader(sheet)?;
    // A sign that is quoted or escaped is literal text, and does not scale the number.
    let is_percent = |code: &str| code.replace("\\%", "").split('"').step_by(2).any(|part| part.contains('%'));
    let formats = reader.styles().iter().map(|style| style.number_format.as_ref());
    let is_percent_style: Vec<bool> =
        formats.map(|format| format.is_some_and(|format| is_percent(&format.format_code))).collect();
    let mut positions = Vec::new();
    while is_percent_style.contains(&true)
        && let Some((row, column, style)) = reader.next_style_id()?
    {
        positions.extend(is_percent_style[style].then_some((row, column)));
    }
    Ok(positions)
}

/// The numbers of a sheet's hidden rows, which calamine does not report.
fn find_hidden_rows(bytes: &[u8], sheet: &str) -> Option<Vec<usize>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    // The value of `result` in each element `tag` of a part whose attribute `normalize_category` has one of `values`.
    let mut select = |path: &str, tag: &str, (key, values): (&str, &[&str]), result: &str| {
        let text = io::read_to_string(archive.by_name(path).ok()?).ok().filter(|text| text.contains(key))?;
        let (mut reader, mut results) = (quick_xml::Reader::from_str(&text), Vec::new());
        while let Some(event) = reader.read_event().ok().filter(|event| *event != Event::Eof) {
            let (Event::Start(element) | Event::Empty(element)) = event else { continue };
            let get = |name: &str| {
                let attribute =
                    element.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
                attribute.normalized_value(XmlVersion::Implicit1_0).ok()
            };
            if element.local_name().as_ref() == tag && get(key).is_some_and(|value| values.contains(&&*value)) {
                results.extend(get(result).map(String::from));
            }
        }
        Some(results)
    };
    let id = select("xl/workbook.xml", "sheet", ("name", &[sheet]), "id")?.pop()?;
    let target = select("xl/_rels/workbook.xml.rels", "Relationship", ("Id", &[&id]), "Target")?.pop()?;
    let path = target.strip_prefix('/').map_or(format!("xl/{target}"), String::from);
    Some(
        select(&path, "row", ("hidden", &["1", "true"]), "r")?
            .iter()
            .filter_map(|number| number.parse().ok())
            .collect(),
    )
}

struct Cell {
    row: u32,
    column: u32,
    /// Where its text ends in that of the whole sheet.
    end: usize,
    exact: bool,
    is_formula: bool,
    is_range_formula: bool,
    /// The last row that its text stands for, which is further down if it is merged.
    reach: u32,
}

fn cells(workbook: &mut Workbook, sheet: &str, host: &dyn Host) -> Result<(Grid, Option<Note>)> {
    let percent_cells = find_percent_cells(workbook, sheet).map_err(damaged)?;
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let last_row = reader.dimensions().end.0;
    let mut cells: Vec<Cell> = Vec::new();
    let mut text = String::new();
    let mut columns: Vec<u32> = Vec::new();
    let (mut rows, mut unsaved) = (0, 0);
    loop {
        let cell = match reader.next_cell_with_formula_metadata() {
            Ok(Some(cell)) => cell,
            Ok(None) => break,
            // An error value that calamine does not know is as missing as those it does.
            Err(XlsxError::CellError(_)) => continue,
            Err(error) => return Err(damaged(error)),
        };
        let (start, (row, column)) = (text.len(), cell.pos);
        let exact = write(&cell.value, &mut text);
        if exact && percent_cells.binary_search(&cell.pos).is_ok() {
            // Moving the exponent is exact, where 0.07 × 100 is not 7.
            let percentage: f64 = format!("{}e2", text.split_off(start)).parse().map_err(damaged)?;
            text.push_str(&format!("{percentage}%"));
        }
        if cell.formula.is_some() && matches!(cell.value, DataRef::Empty) {
            text.push_str("#N/A");
            unsaved += 1;
        }
        if text.len() == start {
            continue;
        }
        match cells.last() {
            Some(last) if (last.row, last.column) >= (row, column) => return Err(damaged(())),
            Some(last) if last.row == row => {}
            _ => rows += 1,
        }
        let is_range_formula = matches!(
            &cell.formula,
            Some(XlsxFormulaMetadata::Normal { formula } | XlsxFormulaMetadata::Shared { formula, .. })
                if formula.contains(':')
        );
        let is_formula = cell.formula.is_some();
        cells.push(Cell { row, column, end: text.len(), exact, is_formula, is_range_formula, reach: row });
        if let Err(place) = columns.binary_search(&column) {
            columns.insert(place, column);
        }
        if columns.len() > MAX_COLUMNS {
            return Err(Error::too_many_columns());
        } else if rows * columns.len() > MAX_CELLS {
            return Err(Error::too_many_cells());
        } else if text.len() > MAX_BYTES {
            return Err(too_large());
        } else if cells.len().is_multiple_of(1 << 14) {
            host.progress(f64::from(row) / f64::from(last_row.max(row).max(1)));
        }
    }
    drop(reader);
    // Merges take a second pass over the sheet, and matter only where cells are empty.
    if cells.len() < rows * columns.len() {
        for merge in workbook.merge_cells_by_sheet_name(sheet).map_err(damaged)? {
            // A merged number is one observation, however many rows it spans.
            if let Ok(at) = cells.binary_search_by_key(&merge.start, |cell| (cell.row, cell.column))
                && !cells[at].exact
            {
                cells[at].reach = merge.end.0;
            }
        }
    }
    let note = (unsaved > 0).then(|| {
        let cure = "Open the workbook in a spreadsheet program and save it again";
        Note {
            text: format!("Counted {} with no saved value as missing. {cure}.", format_count(unsaved, "formula")),
            row: None,
        }
    });
    Ok((grid(&cells, &text, &columns, host)?, note))
}

fn grid(cells: &[Cell], text: &str, columns: &[u32], host: &dyn Host) -> Result<Grid> {
    let mut grid = Grid::new(Origin::Sheet);
    let (mut start, mut previous) = (0, 0);
    // For each column, its latest text and how far down that reaches.
    let mut latest = vec![("", 0); columns.len()];
    for row in cells.chunk_by(|a, b| a.row == b.row) {
        let mut rest = row.iter().peekable();
        for (&column, latest) in columns.iter().zip(&mut latest) {
            let own = rest.next_if(|cell| cell.column == column);
            if let Some(cell) = own {
                *latest = (&text[start..cell.end], cell.reach);
                start = cell.end;
            }
            if own.is_some_and(|cell| cell.exact) {
                grid.push_exact(latest.0);
            } else {
                grid.push(if own.is_some() || row[0].row <= latest.1 { latest.0 } else { "" }, host);
            }
        }
        let line = (row[0].row as usize).saturating_add(1);
        if row.iter().any(|cell| cell.is_range_formula) && row.iter().all(|cell| cell.is_formula || !cell.exact) {
            grid.computed.push(line);
        }
        if grid.end_row(line, line - previous > 1)? {
            previous = line;
        }
    }
    Ok(grid)
}

/// Appends a cell's text, and tells whether it is a number.
fn write(value: &DataRef, text: &mut String) -> bool {
    match value {
        DataRef::Float(number) if number.is_finite() => text.push_str(&number.to_string()),
        DataRef::Int(number) => text.push_str(&number.to_string()),
        DataRef::Float(_) | DataRef::Error(_) => text.push_str("#N/A"),
        DataRef::String(words) | DataRef::DateTimeIso(words) | DataRef::DurationIso(words) => text.push_str(words),
        DataRef::SharedString(words) => text.push_str(words),
        DataRef::Bool(truth) => text.push_str(if *truth { "TRUE" } else { "FALSE" }),
        // A date is stored as a count of days, which nobody means as a measurement.
        DataRef::DateTime(moment) => {
            let days = moment.as_f64();
            let clock = |days: f64| {
                let millis = (days * 86_400_000.0).round() as u64;
                let (seconds, fraction) = (millis / 1000, format!(".{:03}", millis % 1000));
                let fraction = fraction.trim_end_matches(['0', '.']);
                format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
            };
            if moment.is_duration() || !(1.0..3e6).contains(&days) {
                text.push_str(&clock(days));
            } else {
                let (year, month, day, ..) = moment.to_ymd_hms_milli();
                text.push_str(&format!("{year}-{month:02}-{day:02}"));
                if days.fract() > 0.0 {
                    text.push_str(&format!(" {}", clock(days.fract())));
                }
            }
        }
        DataRef::Empty => {}
    }
    matches!(value, DataRef::Int(_)) || matches!(value, DataRef::Float(number) if number.is_finite())
}
