//! A medal for a share of the computer's score on the same deal.

use crate::paint::{Color, Rect, Scene, Text};
use crate::widgets;
use crate::widgets::figures::grouped;

/// Each medal's name, the percentage of the computer's score that wins it, and its metal.
const MEDALS: [(&str, u64, u32); 3] =
    [("bronze", 50, 0xcd7f45), ("silver", 75, 0xb4bccb), ("gold", 100, 0xf2c23c)];

/// The medal that a score has won, if any, and two lines about it.
fn award(score: u64, computer: u64) -> (Option<Color>, [String; 2]) {
    let needs = |percent: u64| (computer * percent).div_ceil(100).max(1);
    let won = MEDALS.iter().rfind(|(_, percent, _)| score >= needs(*percent));
    let next = MEDALS.iter().find(|(_, percent, _)| score < needs(*percent));
    let next = next.map(|(name, percent, _)| format!(" · {name} at {}", grouped(needs(*percent))));
    let name = widgets::figures::capitalized(won.map_or("no medal", |(name, ..)| name));
    let share =
        format!("{}% of the computer's {}", score * 100 / computer.max(1), grouped(computer));
    (won.map(|(.., metal)| Color::hex(*metal)), [name + &next.unwrap_or_default(), share])
}

pub fn draw(scene: &mut Scene, area: Rect, score: u64, computer: u64) {
    let (theme, (metal, [name, share])) = (scene.theme, award(score, computer));
    widgets::rounded(scene, area, 10.0, theme.raised);
    let mut inside = area.inset(scene.px(10.0), scene.px(7.0));
    let (disc, metal) = (inside.cut_left(inside.height), metal.unwrap_or(theme.key));
    for (inset, color) in [(0.0, metal), (5.0, metal.mix(theme.well, 0.3)), (7.0, metal)] {
        widgets::rounded(scene, disc.inset(scene.px(inset), scene.px(inset)), 99.0, color);
    }
    inside.cut_left(scene.px(12.0));
    scene.text(inside.cut_top(inside.height / 2), &name, Text::body(theme.text).bold());
    scene.text(inside, &share, Text::body(theme.quiet));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_medal_is_won_at_its_share_and_not_a_point_sooner() {
        for (score, computer, words) in [
            (500, 1001, "No medal · bronze at 501"),
            (501, 1001, "Bronze · silver at 751"),
            (1000, 1001, "Silver · gold at 1,001"),
            (1001, 1001, "Gold"),
            (0, 0, "No medal · bronze at 1"),
        ] {
            assert_eq!(award(score, computer).1[0], words);
        }
        assert_eq!(award(1000, 1001).1[1], "99% of the computer's 1,001");
    }
}
