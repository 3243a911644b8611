//! Prints what the reader makes of a file: `cargo run -p castnet-table --example read FILE`.

use std::{env, error::Error, fs, process::ExitCode};

use castnet_table::{Kind, Options, plan, read};

fn main() -> ExitCode {
    show().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn show() -> Result<(), Box<dyn Error>> {
    let table = read(&fs::read(env::args().nth(1).ok_or("name a file")?)?, &Options::default(), &())?;
    for (index, column) in table.columns.iter().enumerate() {
        let cell = |row| match column.kind {
            Kind::Number => table.number(row, index).map(|number| number.to_string()),
            Kind::Text => table.text(row, index).map(|text| format!("{text:?}")),
        };
        let cells: Vec<String> =
            (0..table.row_count()).take(20).map(|row| cell(row).unwrap_or("null".into())).collect();
        println!("{}: {}", column.name, cells.join(" "));
    }
    table.notes.iter().for_each(|note| eprintln!("{}", note.text));
    let plan = plan(Some(&table), &[], &[]);
    let answers: Vec<&str> = plan.fields.iter().map(|field| field.value.as_str()).collect();
    eprintln!("Proposed: {}. {}", answers.join(", "), plan.summary());
    Ok(())
}
