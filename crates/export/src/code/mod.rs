//! An analysis as a script that runs as it is. This file chooses the snippets; `script` fills them in.

mod script;
mod snippets;
mod text;

use castnet_stats::{Method, Scheme, Shape, Stat};
use script::Script;
pub use snippets::Language;

use crate::{Analysis, Error};

/// Past this many values in all resamples together, a library that holds them at once needs too much memory.
const MAX_VALUES_IN_MEMORY: usize = 10_000_000;

/// R code with infer or base R, or Python code with SciPy, data included.
///
/// # Errors
///
/// Returns an error if `method` does not fit `stat`, `level` is outside (0, 1), a bootstrap method has `reps < 2`, z
/// lacks a positive `sigma`, or `x` and `y` are not valid data for `stat`.
///
/// # Panics
///
/// Panics if `snippets.R` or `snippets.py` lacks a snippet for the statistic or the method. A test covers every pair.
pub fn analysis_code(analysis: &Analysis, language: Language) -> Result<String, Error> {
    analysis.check()?;
    let mut script = Script::new(analysis, language);
    let resamples = analysis.method.needs().is_some();
    let infer_limitation = (language == Language::R && resamples).then(|| find_infer_limitation(analysis)).flatten();
    let infer = language == Language::R && resamples && infer_limitation.is_none();

    script.add_heading();
    if let Some(reason) = infer_limitation {
        script.add_comment(&format!("This is base R, because infer {reason}."));
    }
    if infer || language == Language::Python {
        script.add_paragraph(&[("library", "")]);
    }
    script.add_data();
    script.add_paragraph(if resamples { &[("level", ""), ("reps", "")] } else { &[("level", "")] });
    if infer {
        add_infer_code(&mut script, analysis);
        return Ok(script.finish());
    }
    if resamples || analysis.method == Method::Jackknife {
        add_resampling_code(&mut script, analysis, language);
    } else {
        add_formula_code(&mut script, analysis, language);
    }
    script.add_paragraph(&[("print", "")]);
    Ok(script.finish())
}

fn find_infer_limitation(analysis: &Analysis) -> Option<&'static str> {
    Some(match analysis.method {
        Method::Bc => "counts ties differently in this method",
        Method::Percentile | Method::Se => match analysis.stat {
            stat if Language::R.find_snippet("calculate", stat.name()).is_none() => "has no name for this statistic",
            stat if stat.shape() == Shape::TwoGroups && !analysis.is_by_rows() => "cannot resample within groups",
            _ if analysis.has_no_spread() => "refuses data with no spread",
            _ if analysis.may_be_undefined() => "cannot set aside resamples that have no statistic",
            _ if is_large(analysis) => "would hold all the resamples in memory at once",
            _ => return None,
        },
        _ => "lacks this method",
    })
}

fn is_large(analysis: &Analysis) -> bool {
    analysis.size().saturating_mul(analysis.reps) > MAX_VALUES_IN_MEMORY
}

fn add_infer_code(script: &mut Script, analysis: &Analysis) {
    script.add_paragraph(&[("specify", analysis.stat.name())]);
    script.add_paragraph(&[("generate", "")]);
    script.add_paragraph(&[("infer", analysis.method.name())]);
    script.add_paragraph(&[("infer", "print")]);
}

fn add_formula_code(script: &mut Script, analysis: &Analysis, language: Language) {
    let method = analysis.method.name();
    let special = format!("{method}/{}", analysis.stat.name());
    let key = match analysis.method {
        // R's t.test rejects such data.
        Method::T if analysis.has_no_spread() => "t/no-spread",
        _ if language.find_snippet("formula", &special).is_some() => &special,
        _ => method,
    };
    script.add_paragraph(&[("estimate", ""), ("formula", key)]);
}

fn add_resampling_code(script: &mut Script, analysis: &Analysis, language: Language) {
    let (stat, method) = (analysis.stat, analysis.method);
    let is_by_rows = analysis.is_by_rows() && method != Method::Jackknife;
    let layout = match stat.shape() {
        Shape::One => "one",
        Shape::Pairs => "pairs",
        Shape::TwoGroups if is_by_rows => Scheme::Rows.name(),
        Shape::TwoGroups => Scheme::WithinGroups.name(),
    };
    let may_be_undefined = method != Method::Jackknife && analysis.may_be_undefined();
    // Resamples of resamples lose a group, or their spread, far more often than resamples do.
    let is_nested = matches!(method, Method::Double | Method::BootstrapT);
    let is_guarded = may_be_undefined || is_nested && (is_by_rows || stat.descriptor().is_association);
    let inputs = if is_guarded {
        "guarded"
    } else if stat.shape() == Shape::One {
        "one"
    } else {
        "two"
    };
    script.add_paragraph(&[("define", inputs)]);

    if language == Language::Python && method != Method::Jackknife && !is_guarded && !is_nested && !is_by_rows {
        if add_scipy_code(script, analysis) {
            return;
        }
    } else if method != Method::Jackknife {
        script.add_paragraph(&[("resample", layout)]);
        let formula_error = method == Method::BootstrapT && language.find_snippet("error", stat.name()).is_some();
        if !formula_error {
            script.add_paragraph(if may_be_undefined {
                &[("replicates", ""), ("defined", "")]
            } else {
                &[("replicates", "")]
            });
        }
        if method == Method::BootstrapT {
            script.add_paragraph(&[(if formula_error { "formula-error" } else { "nested-error" }, "")]);
        }
    }
    if matches!(method, Method::Bca | Method::Jackknife) {
        script.add_paragraph(&[("jackknife", layout)]);
        if stat == Stat::Sum && method == Method::Jackknife {
            script.add_paragraph(&[("jackknife", "sum")]);
        } else if may_be_undefined {
            script.add_paragraph(&[("jackknife", "defined")]);
        }
    }
    if matches!(method, Method::Bc | Method::Bca) {
        script.add_paragraph(&[("bias", "")]);
    }
    script.add_paragraph(&[("method", method.name())]);
}

/// Resamples with `scipy.stats.bootstrap`, and says whether that gives the interval too.
fn add_scipy_code(script: &mut Script, analysis: &Analysis) -> bool {
    // SciPy's BCa fails on a flat jackknife, and misses the ties that rounding hides, which are common in tiny samples.
    let is_mean_like =
        matches!(analysis.stat, Stat::Mean | Stat::Sum | Stat::Proportion | Stat::DiffMeans | Stat::PairedMean);
    let method = match analysis.method {
        Method::Percentile | Method::Basic => Some(analysis.method.name()),
        Method::Bca if is_mean_like && analysis.size() >= 20 && !analysis.has_no_spread() => Some("BCa"),
        _ => None,
    };
    let mut options = String::new();
    if analysis.stat.shape() == Shape::Pairs {
        options += "\n    paired=True,";
    }
    if analysis.size().saturating_mul(analysis.reps.max(analysis.size())) > MAX_VALUES_IN_MEMORY {
        options += &format!("\n    batch={},  # to save memory", MAX_VALUES_IN_MEMORY.div_ceil(analysis.size()));
    }
    script.set("options", options);
    script.set("method", method.unwrap_or("percentile").to_owned());
    script.add_paragraph(&[("scipy", ""), ("scipy", if method.is_some() { "interval" } else { "replicates" })]);
    method.is_some()
}
