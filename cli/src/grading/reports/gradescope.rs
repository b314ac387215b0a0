//! Gradescope's results.json.

use serde_json::{Value, json};

use super::feedback::letter;
use super::listing::Report;
use super::row::hundredths;

/// The results of the first row, scaled to what the assignment is `out_of`: a test for each part.
pub fn results(Report { rows, task, rubric, .. }: &Report, out_of: Option<f64>) -> Value {
    let (row, scale) = (&rows[0], out_of.map_or(1.0, |most| most / rubric.total));
    let scaled = |marks: f64| hundredths(marks * scale);
    let mut tests = Vec::new();
    let mut test = |name: &str, score: f64, most: f64, output: &str| {
        let (score, most) = (scaled(score), scaled(most));
        tests.push(json!({"name": name, "score": score, "max_score": most, "output": output}));
    };
    for (index, (part, found)) in task.parts.iter().zip(&row.scored().parts).enumerate() {
        test(&part.title, row.parts[index], rubric.rounded(rubric.worth(index)), &found.comment);
    }
    row.changes().for_each(|(reason, marks)| test(reason, marks, 0.0, ""));

    let mut output = letter(row, task, rubric);
    if let Some(visibility) = &rubric.visibility {
        // Only a test can be hidden, and the feedback gives away the marks and a case.
        tests.push(json!({"name": "Feedback", "output": output}));
        tests.iter_mut().for_each(|test| test["visibility"] = visibility.clone().into());
        output = "Your program was received. Its results are not shown yet.".into();
    }
    let hidden = task.cases.iter().zip(&row.scored().results).filter(|(case, _)| case.is_hidden);
    let hidden: String =
        hidden.map(|(case, is)| format!("{}: {}\n", case.name, is.name())).collect();
    if !hidden.is_empty() {
        let output = hidden + "\n" + &row.scored().details;
        tests.push(json!({"name": "Hidden cases", "output": output, "visibility": "hidden"}));
    }
    json!({
        "score": row.mark.map(scaled),
        "output": output,
        // Anything else would be read as HTML.
        "output_format": "text",
        "test_output_format": "text",
        "tests": tests,
    })
}
