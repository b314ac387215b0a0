//! Where a piece went, against where the strongest computer would have put it.

use super::line::Line;
use crate::blocks::Well;
use crate::engine::facts::{self, Fact, Weighted, and_more};
use crate::engine::{Grade, Reason, Remark};
use crate::games::tetris::computer::{Comparison, compare};
use crate::games::tetris::modern::{Board, Spin};
use crate::games::tetris::moves::Placement;
use crate::games::tetris::rules::Objective;
use crate::text::{counted, grouped};

/// The least losses of a blunder, a mistake and an inaccuracy. A race has no great clears to
/// lose, and there a piece is about 400.
const LOSSES: [i32; 3] = [1500, 800, 400];
const LOSSES_IN_A_RACE: [i32; 3] = [1200, 600, 250];

/// A line of attack weighs about 6.
const FACTS: &[(usize, Fact)] =
    &[(16, HOLES), (4, COVER), (10, SHAFTS), (3, facts::HEIGHT), (1, facts::STEPS)];

const HOLES: Fact = Fact {
    measure: "holes",
    count: |well| (0..Well::COLUMNS).map(|at| well.height(at) - well.column(at).count()).sum(),
    unit: "hole",
    words: ["left # under the stack", "left #"],
};

const COVER: Fact = Fact {
    measure: "cover",
    count: |well| {
        let over_a_hole = |cells: u64| (cells >> cells.trailing_ones()).count_ones() as usize;
        (0..Well::COLUMNS).map(|column| over_a_hole(well.column(column).0)).sum()
    },
    unit: "cell",
    words: ["left # on top of holes, to be dug away", "left #"],
};

const SHAFTS: Fact = Fact {
    measure: "shafts",
    count: |well| {
        let heights = well.heights();
        let is_wall = |at: usize, of: usize| heights.get(at).is_none_or(|it| *it > heights[of] + 2);
        (0..Well::COLUMNS)
            .filter(|at| is_wall(at.wrapping_sub(1), *at) && is_wall(at + 1, *at))
            .count()
    },
    unit: "shaft",
    words: ["left # that only an I can fill", "left #"],
};

pub(super) fn weigh(board: &Board, objective: Objective, played: Placement) -> Option<Remark> {
    let Comparison { loss, played, better } = compare(board, objective, played)?;
    let is_race = objective.sprint().is_some() || matches!(objective, Objective::Dig(_));
    let grade = Grade::of_loss(loss, if is_race { LOSSES_IN_A_RACE } else { LOSSES })?;
    let [mut own, mut other] = [&played, &better].map(|line| Line::new(board, objective, line));
    let (first, step) = (better[0], &other.steps[0]);
    let instead = format!(
        "{}the {}{} in {}",
        if step.actions[0] == "hold" { "a hold and then " } else { "" },
        first.spot.shape.letter(),
        if first.spin == Spin::None { "" } else { " spun" },
        step.place()
    );
    let gain = gain(board, objective, &own, &other, &instead);
    let reason = match own.tops_out {
        // A narrow piece may yet come in beside it.
        true => facts::no_room("After this the stack reached over the top", &instead),
        false => facts::weightiest(gain, FACTS, [own.well, other.well], &instead)?,
    };
    if reason.measure == Goal::of(objective).measure {
        other.steps.truncate(1 + other.gains.partition_point(|gain| *gain < reason.better));
    } else {
        own.steps.truncate(1);
        other.steps.truncate(1);
    }
    let well = *board.field().stack().well();
    Some(Remark { grade, reason, well, played: own.steps, better: other.steps })
}

/// How a mode's gains are told.
struct Goal {
    measure: &'static str,
    unit: &'static str,
    /// What follows the unit.
    of: &'static str,
}

impl Goal {
    fn of(objective: Objective) -> Self {
        let (measure, unit, of) = match objective {
            Objective::Outlast => ("attack", "line", " of attack"),
            Objective::Dig(_) => ("dug", "row", " of garbage"),
            _ if objective.sprint().is_some() => ("lines", "line", ""),
            _ => ("points", "point", ""),
        };
        Self { measure, unit, of }
    }
}

/// The reason that the `other` line gains more than all of the played one, as soon as it does.
fn gain(
    board: &Board,
    objective: Objective,
    own: &Line,
    other: &Line,
    instead: &str,
) -> Option<Weighted> {
    let played = *own.gains.last()?;
    let length = 1 + other.gains.iter().position(|gain| *gain > played)?;
    let (better, Goal { measure, unit, of }) = (other.gains[length - 1], Goal::of(objective));
    let figure = |gain| counted(gain, unit).replacen(&gain.to_string(), &grouped(gain as u64), 1);
    let feat = other.feats[length - 1].map(|it| format!(", ending in a {it}")).unwrap_or_default();
    let sentence = format!(
        "With this the computer gets {}{of} from the pieces shown; with {instead}{} it gets {}{feat}.",
        figure(played),
        and_more(length, "piece"),
        grouped(better as u64)
    );
    // A four scores 800 a level and sends four lines. The sooner a gain, the easier it is to see.
    let per_line = if measure == "points" { 200 * board.level() } else { 1 };
    let weight = 24 * (better - played) / per_line / (length + 1);
    Some((weight, Reason { measure, played, better, sentence }))
}
