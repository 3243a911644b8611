//! A script as it grows: its heading, its data, and snippets with their placeholders filled.

use castnet_stats::{Shape, Stat};

use super::{
    Language,
    snippets::fill_placeholders,
    text::{create_identifier, format_numbers, quote_string, sanitize_label},
};
use crate::{Analysis, format_number};

/// R parses an unfinished statement again at each new line, so one statement of 100,000 values takes over a minute.
const R_VALUES_PER_STATEMENT: usize = 1000;

pub struct Script<'a> {
    analysis: &'a Analysis,
    language: Language,
    /// What x and y are called, for people.
    labels: [String; 2],
    /// What they are called in the code.
    names: [String; 2],
    values: Vec<(&'static str, String)>,
    code: String,
}

impl<'a> Script<'a> {
    pub fn new(analysis: &'a Analysis, language: Language) -> Self {
        let shape = analysis.stat.shape();
        let (labels, fallbacks) = match shape {
            Shape::One => ([sanitize_label(&analysis.variable), String::new()], ["values", "y"]),
            Shape::Pairs => (analysis.names.each_ref().map(|text| sanitize_label(text)), ["x", "y"]),
            Shape::TwoGroups => (create_group_labels(&analysis.names), ["group_1", "group_2"]),
        };
        let x = create_identifier(&labels[0], fallbacks[0], &[], language);
        let y = create_identifier(&labels[1], fallbacks[1], &[&x], language);
        let snippet = |kind, key| language.find_snippet(kind, key).unwrap_or_default();
        let (stat, inputs) = (analysis.stat.name(), if shape == Shape::One { "one" } else { "two" });
        let prob = if let Stat::Quantile(prob) = analysis.stat { format_number(prob) } else { String::new() };
        let statistic = |x: &str, y: &str| {
            fill_placeholders(
                snippet("statistic", stat),
                &[("x", x.to_owned()), ("y", y.to_owned()), ("prob", prob.clone())],
            )
        };
        let parameters = snippet("parameters", inputs);
        let (first, second) = parameters.split_once(", ").unwrap_or((parameters, ""));
        let mut values = vec![
            ("estimate", statistic(&x, &y)),
            ("statistic", statistic(first, second)),
            ("parameters", parameters.to_owned()),
            ("undefined", snippet("undefined", stat).to_owned()),
            ("error", snippet("error", stat).to_owned()),
            ("v", create_identifier(&sanitize_label(&analysis.variable), "outcome", &[&x, &y], language)),
            ("x", x.clone()),
            ("y", y.clone()),
            ("first", quote_string(&labels[0])),
            ("second", quote_string(&labels[1])),
            ("level", format_number(analysis.level)),
            ("reps", analysis.reps.to_string()),
            // R's seeds are 32-bit integers.
            ("seed", (analysis.seed % (1 << 31)).to_string()),
            ("sigma", analysis.sigma.map(format_number).unwrap_or_default()),
        ];
        values.push(("calculate", fill_placeholders(snippet("calculate", stat), &values)));
        Self { analysis, language, labels, names: [x, y], values, code: String::new() }
    }

    pub fn set(&mut self, placeholder: &'static str, value: String) {
        self.values.push((placeholder, value));
    }

    pub fn add_comment(&mut self, line: &str) {
        self.code.extend(["# ", line, "\n"]);
    }

    /// Holds none of the user's text: Python would obey a "coding: ..." in the first two lines.
    pub fn add_heading(&mut self) {
        let Analysis { stat, method, level, .. } = *self.analysis;
        let percent = format_number((level * 1e10).round() / 1e8);
        self.add_comment(&format!(
            "A {percent}% confidence interval for {}, from Castnet.",
            stat.descriptor().noun_phrase
        ));
        self.add_comment(&format!("Method: {}.", method.label()));
        if method.needs().is_some() {
            self.add_comment(
                "These resamples are not Castnet's own, so the ends will differ a little from the page's.",
            );
        }
    }

    pub fn add_data(&mut self) {
        let Analysis { stat, x, y, variable, success, .. } = self.analysis;
        self.code += "\n";
        let (variable, success) = (sanitize_label(variable), sanitize_label(success));
        if stat.shape() == Shape::TwoGroups && !variable.is_empty() {
            self.add_comment(&format!("{variable}, in two groups."));
        }
        if self.analysis.is_binary() && !success.is_empty() {
            self.add_comment(&format!("1 stands for {}, and 0 for anything else.", quote_string(&success)));
        }
        for (index, list) in [x, y].into_iter().enumerate().take(if stat.shape() == Shape::One { 1 } else { 2 }) {
            let (label, name) = (self.labels[index].clone(), self.names[index].clone());
            if !label.is_empty() && !label.eq_ignore_ascii_case(&name) {
                self.add_comment(&label);
            }
            if self.analysis.is_binary() {
                let ones = list.iter().filter(|&&value| value == 1.0).count();
                let counts = [("name", name), ("ones", ones.to_string()), ("zeros", (list.len() - ones).to_string())];
                self.code += &self.render_snippet("counts", "", &counts);
            } else {
                let (indent, chunk_size) =
                    if self.language == Language::R { ("  ", R_VALUES_PER_STATEMENT) } else { ("    ", list.len()) };
                for (index, part) in list.chunks(chunk_size).enumerate() {
                    let values = [("name", name.clone()), ("values", format_numbers(part, indent))];
                    self.code += &self.render_snippet("values", if index == 0 { "" } else { "more" }, &values);
                }
            }
        }
    }

    /// Adds snippets, each given by its kind and key, after a blank line.
    pub fn add_paragraph(&mut self, snippets: &[(&str, &str)]) {
        self.code += "\n";
        for (kind, key) in snippets {
            self.code += &self.render_snippet(kind, key, &self.values);
        }
    }

    pub fn finish(self) -> String {
        self.code
    }

    fn render_snippet(&self, kind: &str, key: &str, values: &[(&str, String)]) -> String {
        fill_placeholders(self.language.find_snippet(kind, key).expect("every fitting method has its snippets"), values)
            + "\n"
    }
}

/// Labels that tell two groups apart, even if the user's are empty or the same.
fn create_group_labels(names: &[String; 2]) -> [String; 2] {
    let [first, second] = names.each_ref().map(|text| sanitize_label(text));
    if first == second || first.is_empty() || second.is_empty() {
        return [(first, 1), (second, 2)].map(|(text, index)| sanitize_label(&format!("group {index} {text}")));
    }
    [first, second]
}
