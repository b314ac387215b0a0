//! The progress bar of long runs.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A bar on stderr that counts `things`, up to `total` if that is known. It shows only on a
/// terminal, and is wiped when dropped.
pub fn bar(total: Option<u64>, things: &'static str) -> ProgressBar {
    let template = match total {
        Some(_) => "[{bar:30}] {human_pos}/{human_len} {msg}, {eta} left",
        None => "{human_pos} {msg} in {elapsed}",
    };
    let style = ProgressStyle::with_template(template).expect("the templates are valid");
    ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr())
        .with_style(style.progress_chars("=> "))
        .with_message(things)
        .with_finish(ProgressFinish::AndClear)
}
