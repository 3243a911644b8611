//! The noun phrases for a statistic of a data source.

use crate::report::{NumberFormat, TextStyle, apply_style, format_title, quote, truncate};
use castnet_data::Dataset;
use castnet_figure::number::{format_count, format_significant};
use castnet_stats::{DataShape, Stat, UnitKind};

/// The names of a data source's parts.
#[derive(Clone, Debug)]
pub struct DataLabels {
    pub variable: String,
    /// Of x and of y.
    pub units: [&'static str; 2],
    /// The two groups, or the two variables of a pair.
    pub names: [String; 2],
    pub success: Category,
    /// Present if the user may count the failures instead.
    pub failure: Option<Category>,
    /// "almonds".
    pub individuals: &'static str,
    /// "all the almonds".
    pub population: &'static str,
}

/// One outcome of a binary variable.
#[derive(Clone, Debug, Default)]
pub struct Category {
    /// As in "the proportion of people who yawn".
    pub clause: String,
    /// As in "10 of 34 yawned".
    pub tag: String,
}

impl Category {
    pub fn new(clause: &str, tag: &str) -> Category {
        Category { clause: clause.into(), tag: tag.into() }
    }
}

impl DataLabels {
    pub fn new(shape: DataShape, variable: &str, unit: &'static str) -> DataLabels {
        DataLabels {
            variable: variable.into(),
            units: [unit; 2],
            names: ["x".into(), "y".into()],
            success: Category::new("that are successes", "successes"),
            failure: None,
            individuals: if shape == DataShape::Pairs { "pairs" } else { "values" },
            population: "the population",
        }
    }

    /// "Weight (g)".
    pub fn format_variable_title(&self) -> String {
        format_title(&self.variable, self.units[0])
    }

    /// For the user's data, whose names are arbitrary text and may be empty.
    pub fn from_dataset(dataset: &Dataset) -> DataLabels {
        let sanitize = |text: &str, default: &str| if text.trim().is_empty() { default.into() } else { truncate(text) };
        let mut labels = DataLabels::new(dataset.shape, &sanitize(&dataset.variable, "value"), "");
        let default_names = if dataset.shape.has_groups() { ["first group", "second group"] } else { ["x", "y"] };
        labels.names = [0, 1].map(|i| sanitize(&dataset.names[i], default_names[i]));
        if dataset.shape.is_binary() {
            labels.individuals = "cases";
        }
        if dataset.shape.is_binary() && !dataset.success.is_empty() {
            let tag = quote(&dataset.success);
            let value = if dataset.variable.is_empty() { tag.clone() } else { format!("{} {tag}", labels.variable) };
            labels.success = Category { clause: format!("with {value}"), tag };
            let tag = quote(&format!("not {}", dataset.success));
            labels.failure = Some(Category { clause: format!("without {value}"), tag });
        }
        labels
    }
}

#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub stat: Stat,
    pub labels: &'a DataLabels,
}

impl Terms<'_> {
    /// "mean", "difference in means".
    pub fn format_statistic(self) -> String {
        match self.stat {
            Stat::Quantile(prob) => format!("{} quantile", format_significant(prob, 6)),
            stat => stat.descriptor().label.into(),
        }
    }

    /// "mean weight".
    fn format_measure(self) -> String {
        let DataLabels { variable, names: [x, y], success, .. } = self.labels;
        let statistic = self.format_statistic();
        match self.stat {
            Stat::Mean | Stat::Median => format!("{statistic} {variable}"),
            Stat::Proportion => format!("proportion {}", success.clause),
            Stat::DiffMeans => format!("difference in mean {variable} ({x} minus {y})"),
            Stat::DiffMedians => format!("difference in median {variable} ({x} minus {y})"),
            Stat::DiffProportions => format!("difference in the proportion {} ({x} minus {y})", success.clause),
            Stat::PairedMean => format!("mean difference in {variable} ({x} minus {y})"),
            Stat::Slope => format!("slope of {y} on {x}"),
            Stat::Correlation => format!("correlation between {x} and {y}"),
            _ => format!("{statistic} of {variable}"),
        }
    }

    /// "the mean weight of all the almonds".
    pub fn format_parameter(self) -> String {
        let (population, measure) = (self.labels.population, self.format_measure());
        match self.stat {
            Stat::Mean | Stat::Median => format!("the {measure} of {population}"),
            Stat::Proportion => format!("the proportion of {population} {}", self.labels.success.clause),
            Stat::Sum => format!("the expected {measure} in a sample of this size"),
            _ => format!("the {measure} {} {population}", if population.starts_with("the ") { "in" } else { "among" }),
        }
    }

    /// "μ".
    pub fn parameter_symbol(self) -> &'static str {
        self.stat.descriptor().symbols[0]
    }

    /// "x̄".
    pub fn estimate_symbol(self) -> &'static str {
        self.stat.descriptor().symbols[1]
    }

    pub fn format_unit(self) -> String {
        match (self.stat.descriptor().unit, self.labels.units) {
            (_, ["", _] | [_, ""]) => String::new(),
            (UnitKind::YPerX, [x, y]) => format!("{y} per {x}"),
            (UnitKind::Squared, [unit, _]) => format!("{unit}²"),
            (UnitKind::Same, [x, y]) if x == y => x.into(),
            _ => String::new(),
        }
    }

    pub fn format_axis_title(self) -> String {
        format_title(&self.format_measure(), &self.format_unit())
    }

    pub fn create_number_format(self, se: f64, estimate: f64) -> NumberFormat {
        NumberFormat::from_standard_error(se, estimate).with_unit(self.format_unit())
    }

    pub fn size_label(self) -> &'static str {
        if self.stat.descriptor().data_shape.has_groups() { "Total sample size n" } else { "Sample size n" }
    }

    /// "100 almonds".
    pub fn format_individuals(self, count: usize) -> String {
        format!("{} {}", format_count(count), self.labels.individuals)
    }

    /// As [`Terms::format_individuals`], or "21 of 30 in favour" for a complete binary sample `x`.
    pub fn format_sample_counts(self, x: &[f64], n: usize) -> String {
        let tag = &self.labels.success.tag;
        match self.stat.descriptor().data_shape {
            DataShape::Successes if x.len() == n => {
                format!("{} of {} {tag}", format_count(x.iter().sum::<f64>() as usize), format_count(n))
            }
            DataShape::GroupSuccesses => format!("{}; in colour: {tag}", self.format_individuals(n)),
            _ => self.format_individuals(n),
        }
    }

    /// The sentence for a result that has no interval.
    pub fn format_estimate_sentence(self, n: usize, estimate: f64, format: &NumberFormat) -> String {
        let estimate = apply_style(TextStyle::Sample, &format.format_with_unit(estimate));
        format!("From {}, we estimate {} as {estimate}.", self.format_individuals(n), self.format_parameter())
    }
}
