//! Each rule against brute force. What a rule means is written here anew, on whole grids.

use serde_json::{Value, json};
use squares_core::Rng;
use squares_core::games::sudoku::{Board, Geometry, Shape};

use super::fpuzzle;
use crate::sudoku::{count, givens};

const KEYS: &str = "diagonal+ diagonal- antiknight antiking disjointgroups nonconsecutive negative \
    killercage extraregion thermometer arrow difference ratio xv littlekillersum sandwichsum odd \
    even minimum maximum quadruple clone palindrome betweenline renban whispers";
/// A 6x6 with some hundreds of solutions, a few of which keep the king's rule.
const SIX: &str = "...........3...3.5....14541.3.......";

/// A row and a column, from 1.
type Spot = (i64, i64);

fn spot(name: &Value) -> Spot {
    let (row, column) = name.as_str().unwrap()[1..].split_once('C').unwrap();
    (row.parse().unwrap(), column.parse().unwrap())
}

fn name((row, column): Spot) -> Value {
    format!("R{row}C{column}").into()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], |list| list)
}

fn all_differ(digits: &[i64]) -> bool {
    (0..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}

struct Grid<'a> {
    side: i64,
    cells: &'a [u8],
}

impl Grid<'_> {
    fn has(&self, (row, column): Spot) -> bool {
        row.min(column) >= 1 && row.max(column) <= self.side
    }

    fn at(&self, (row, column): Spot) -> i64 {
        self.cells[((row - 1) * self.side + column - 1) as usize].into()
    }

    fn digits(&self, names: &Value) -> Vec<i64> {
        list(names).iter().map(|name| self.at(spot(name))).collect()
    }

    /// Whether every two cells that are one of these steps apart pass a test.
    fn all_apart(&self, steps: &[Spot], fits: impl Fn(Spot, Spot) -> bool) -> bool {
        let mut spots = (0..self.side.pow(2)).map(|at| (at / self.side + 1, at % self.side + 1));
        let ends = |a: Spot| steps.iter().map(move |step| (a.0 + step.0, a.1 + step.1));
        spots.all(|a| ends(a).all(|b| !self.has(b) || fits(a, b)))
    }

    fn keeps_all(&self, puzzle: &Value) -> bool {
        puzzle.as_object().unwrap().iter().all(|(key, value)| match value {
            Value::Array(clues) => clues.iter().all(|clue| self.keeps(key, clue, puzzle)),
            _ => self.keeps(key, value, puzzle),
        })
    }

    fn keeps(&self, key: &str, clue: &Value, puzzle: &Value) -> bool {
        let number = |clue: &Value| clue["value"].as_str().and_then(|it| it.parse::<i64>().ok());
        let (side, cells, value) = (self.side, self.digits(&clue["cells"]), number(clue));
        let (line, sum) = (self.digits(&clue["lines"][0]), cells.iter().sum());
        let differ = |a, b| self.at(a) != self.at(b);
        let bare = |marks: &[&str], fits: &dyn Fn(i64, i64) -> bool| {
            self.all_apart(&[(0, 1), (1, 0), (0, -1), (-1, 0)], |a, b| {
                let is_here =
                    |it: &Value| list(&it["cells"]).iter().all(|it| [a, b].contains(&spot(it)));
                fits(self.at(a), self.at(b))
                    || marks.iter().any(|key| list(&puzzle[key]).iter().any(is_here))
            })
        };
        let along =
            |spot: &dyn Fn(i64) -> Spot| Vec::from_iter((1..=side).map(|n| self.at(spot(n))));
        match key {
            "diagonal+" => all_differ(&along(&|n| (side + 1 - n, n))),
            "diagonal-" => all_differ(&along(&|n| (n, n))),
            "antiknight" => self.all_apart(&[(1, 2), (2, 1), (-1, 2), (-2, 1)], differ),
            "antiking" => self.all_apart(&[(1, 1), (-1, 1)], differ),
            "disjointgroups" => {
                self.all_apart(&[2, -2, 4, -4].map(|down| (down, side / 2)), differ)
            }
            "nonconsecutive" => bare(&["difference", "ratio"], &|a, b| a - b != 1 && b - a != 1),
            "negative" if clue == "xv" => bare(&["xv"], &|a, b| ![5, 10].contains(&(a + b))),
            "negative" => {
                let used =
                    Vec::from_iter(list(&puzzle["ratio"]).iter().map(|it| number(it).unwrap_or(2)));
                let used = if used.is_empty() { vec![2] } else { used };
                bare(&["difference", "ratio"], &|a, b| used.iter().all(|n| a != n * b))
            }
            "killercage" | "extraregion" => all_differ(&cells) && value.is_none_or(|it| it == sum),
            "thermometer" => line.is_sorted_by(|a, b| a < b),
            "arrow" => {
                cells.iter().fold(0, |n, digit| 10 * n + digit) == line[1..].iter().sum::<i64>()
            }
            "difference" => (cells[0] - cells[1]).abs() == value.unwrap_or(1),
            "ratio" => cells[0].max(cells[1]) == value.unwrap_or(2) * cells[0].min(cells[1]),
            "xv" => sum == if clue["value"] == "X" { 10 } else { 5 },
            "littlekillersum" => value == Some(sum),
            "sandwichsum" => {
                let (row, column) = spot(&clue["cell"]);
                let line = along(&|n| if self.has((row, 1)) { (row, n) } else { (n, column) });
                line.split(|it| [1, side].contains(it)).nth(1).map(|it| it.iter().sum()) == value
            }
            "odd" | "even" => (self.at(spot(&clue["cell"])) % 2 == 1) == (key == "odd"),
            "minimum" | "maximum" => self.all_apart(&[(0, 1), (1, 0), (0, -1), (-1, 0)], |a, b| {
                a != spot(&clue["cell"])
                    || list(&puzzle[key]).iter().any(|other| spot(&other["cell"]) == b)
                    || (self.at(a) < self.at(b)) == (key == "minimum")
            }),
            "quadruple" => list(&clue["values"]).iter().all(|wanted| {
                let written = list(&clue["values"]).iter().filter(|it| *it == wanted).count();
                cells.iter().filter(|digit| *wanted == **digit).count() >= written
            }),
            "clone" => cells == self.digits(&clue["cloneCells"]),
            "palindrome" => line.iter().eq(line.iter().rev()),
            "betweenline" => {
                let [first, inner @ .., last] = &line[..] else { unreachable!() };
                inner.iter().all(|digit| (digit - first) * (last - digit) > 0)
            }
            "renban" => {
                (0..line.len() as i64).all(|n| line.contains(&(line.iter().min().unwrap() + n)))
            }
            "whispers" => {
                line.windows(2).all(|it| (it[0] - it[1]).abs() >= value.unwrap_or(side / 2))
            }
            _ => unreachable!("{key}"),
        }
    }

    /// A walk by king's moves that meets no cell twice.
    fn walk(&self, length: usize, rng: &mut Rng) -> Vec<Value> {
        let mut any = |least: i64, most: i64| least + rng.below((most - least + 1) as usize) as i64;
        loop {
            let mut spots = vec![(any(1, self.side), any(1, self.side))];
            for at in 1..length {
                spots.push((spots[at - 1].0 + any(-1, 1), spots[at - 1].1 + any(-1, 1)));
            }
            if (0..length).all(|at| self.has(spots[at]) && !spots[..at].contains(&spots[at])) {
                return spots.into_iter().map(name).collect();
            }
        }
    }

    /// Nearly all the marks that fit. Without them, no small grid keeps the rule that all are shown.
    fn marks(&self, rng: &mut Rng) -> Value {
        let mut marks = json!({ "difference": [], "ratio": [], "xv": [] });
        let spots = (0..self.side.pow(2)).map(|at| (at / self.side + 1, at % self.side + 1));
        let pairs = spots.flat_map(|a| [[a, (a.0 + 1, a.1)], [a, (a.0, a.1 + 1)]]);
        for pair in pairs.filter(|pair| self.has(pair[1]) && rng.below(20) > 0) {
            let clue = |value| json!({ "cells": pair.map(name), "value": value });
            // A 1 beside a 2 gets only the black dot.
            for kinds in [[("ratio", ""), ("difference", "")], [("xv", "X"), ("xv", "V")]] {
                if let Some((key, value)) =
                    kinds.into_iter().find(|it| self.keeps(it.0, &clue(it.1), &marks))
                {
                    marks[key].as_array_mut().unwrap().push(clue(value));
                }
            }
        }
        marks
    }

    /// A random clue, whose sums are those of this grid.
    fn clue(&self, key: &str, rng: &mut Rng) -> Value {
        let cells = self.walk(2 + rng.below(3), rng);
        let (row, column) = (1 + rng.below(self.side as usize - 1) as i64, 1 + rng.below(3) as i64);
        let square = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|it| name((row + it.0, column + it.1)));
        let pair = [&square[0], &square[1 + rng.below(2)]];
        let sum = |cells: &[Value]| self.digits(&json!(cells)).iter().sum::<i64>().to_string();
        let value = *rng.pick(&[None, None, Some("2"), Some("3")]).unwrap();
        match key {
            "negative" => json!(rng.pick(&["ratio", "xv"])),
            "killercage" => {
                json!({ "cells": cells, "value": (rng.below(4) > 0).then(|| sum(&cells)) })
            }
            "extraregion" => json!({ "cells": self.walk(self.side as usize - rng.below(2), rng) }),
            "arrow" if value.is_some() => {
                let line = self.walk(7, rng);
                json!({ "cells": line[..2], "lines": [line[1..]] })
            }
            "arrow" => json!({ "cells": cells[..1], "lines": [cells] }),
            "difference" | "ratio" => json!({ "cells": pair, "value": value }),
            "xv" => json!({ "cells": pair, "value": rng.pick(&["V", "V", "X"]) }),
            "littlekillersum" => {
                let (down, right) = (1 - 2 * rng.below(2) as i64, 1 - 2 * rng.below(2) as i64);
                let from = (row + i64::from(down < 0), if right > 0 { 0 } else { self.side + 1 });
                let spots = (1..=self.side).map(|n| (from.0 + n * down, from.1 + n * right));
                let cells = Vec::from_iter(spots.filter(|it| self.has(*it)).map(name));
                let direction = ["UL", "UR", "DL", "DR"][(down + 1 + (right + 1) / 2) as usize];
                json!({ "cell": name(from), "direction": direction, "cells": cells, "value": sum(&cells) })
            }
            "sandwichsum" => {
                let from = *rng.pick(&[(row, 0), (0, column), (self.side + 1, column)]).unwrap();
                json!({ "cell": name(from), "value": rng.below(8).to_string() })
            }
            "odd" | "even" | "minimum" | "maximum" => json!({ "cell": square[0] }),
            "quadruple" => {
                let values = Vec::from_iter((0..=rng.below(3)).map(|_| 1 + rng.below(4)));
                json!({ "cells": square, "values": values })
            }
            "clone" => json!({ "cells": cells[..2], "cloneCells": self.walk(2, rng) }),
            "whispers" => json!({ "lines": [cells], "value": value }),
            "thermometer" | "palindrome" | "betweenline" | "renban" => json!({ "lines": [cells] }),
            _ => json!(true),
        }
    }
}

/// Every way to fill a board under the plain rules.
fn fillings(geometry: &Geometry, cells: Vec<u8>) -> Vec<Vec<u8>> {
    let Some(cell) = cells.iter().position(|digit| *digit == 0) else { return vec![cells] };
    let fits =
        |digit: &u8| (0..cells.len()).all(|it| cells[it] != *digit || !geometry.sees(cell, it));
    let with = |digit| [&cells[..cell], &[digit], &cells[cell + 1..]].concat();
    geometry.digits().filter(fits).flat_map(|digit| fillings(geometry, with(digit))).collect()
}

/// Gives how many of the grids keep the rules, once the solver and the checker have agreed.
fn compare(start: &[u8], grids: &[Vec<u8>], rules: &Value) -> usize {
    let side = start.len().isqrt() as i64;
    let geometry =
        givens(&fpuzzle(&vec![0; start.len()], rules.clone()).to_string()).geometry().clone();
    let board = |cells: &[u8]| Board::new(geometry.clone(), cells.into()).ok();
    let is_sound = |board: Board| board.breaches().is_empty() && board.broken_cages().count() == 0;
    let mut kept = 0;
    for cells in grids {
        let keeps = Grid { side, cells }.keeps_all(rules);
        assert_eq!(board(cells).is_some_and(is_sound), keeps, "{rules} {cells:?}");
        let part =
            Vec::from_iter((0..cells.len()).map(|at| cells[at] * u8::from(at % 3 != kept % 3)));
        assert!(!keeps || board(&part).is_some_and(is_sound), "{rules} {part:?}");
        kept += usize::from(keeps);
    }
    assert_eq!(board(start).map_or(0, |it| count(&it, 10_000)), kept as u64, "{rules}");
    kept
}

fn starts() -> [(Vec<u8>, Vec<Vec<u8>>); 2] {
    let six = Vec::from_iter(SIX.bytes().map(|cell| cell.saturating_sub(b'0')));
    [vec![0; 16], six].map(|cells| {
        let geometry = Shape::with_side(cells.len().isqrt()).and_then(Geometry::regular).unwrap();
        let grids = fillings(&geometry, cells.clone());
        assert!((100..1000).contains(&grids.len()), "{}", grids.len());
        (cells, grids)
    })
}

/// Clues of these keys. Those that one of the grids keeps are preferred, as they test more.
fn random_rules(keys: &[&str], grids: &[Vec<u8>], rng: &mut Rng) -> Value {
    let cells = rng.pick(grids).unwrap();
    let (grid, mut rules) = (Grid { side: cells.len().isqrt() as i64, cells }, json!({}));
    if matches!(keys[0], "nonconsecutive" | "negative") {
        rules = grid.marks(rng);
    }
    for &key in keys {
        let tries = Vec::from_iter((0..8).map(|_| grid.clue(key, rng)));
        let clue = tries.iter().find(|clue| grid.keeps(key, clue, &rules)).unwrap_or(&tries[0]);
        let all = list(&rules[key]).iter().chain([clue]).cloned().collect();
        rules[key] = if *clue == true { clue.clone() } else { all };
    }
    rules
}

#[test]
fn each_rule_agrees_with_brute_force() {
    let starts = starts();
    for key in KEYS.split(' ') {
        let mut has_told_apart = false;
        for seed in 0..8 {
            let ((start, grids), rng) = (&starts[seed % 2], &mut Rng::new(seed as u64));
            let rules = random_rules(&vec![key; 1 + seed / 4], grids, rng);
            has_told_apart |= (1..grids.len()).contains(&compare(start, grids, &rules));
        }
        assert!(has_told_apart, "{key}");
    }
}

#[test]
fn rules_together_agree_with_brute_force() {
    let (starts, all) = (starts(), Vec::from_iter(KEYS.split(' ').skip(7)));
    // Sums that overlap imply further ones.
    let sums = ["killercage", "killercage", "arrow", "littlekillersum"];
    let mut solvable = 0;
    for seed in 0..120 {
        let ((start, grids), rng) = (&starts[seed % 2], &mut Rng::new(seed as u64));
        let offered = if seed % 4 < 2 { &all[..] } else { &sums };
        let keys = Vec::from_iter((0..4).map(|_| *rng.pick(offered).unwrap()));
        solvable += usize::from(compare(start, grids, &random_rules(&keys, grids, rng)) > 0);
    }
    assert!(solvable > 60, "{solvable}");
}

#[test]
fn the_rules_for_a_whole_grid_hold_at_nine_by_nine() {
    let rules = json!({ "antiking": true, "antiknight": true, "nonconsecutive": true });
    let found = givens(&fpuzzle(&[0; 81], rules.clone()).to_string()).solutions(1, &|| false);
    assert!(Grid { side: 9, cells: found.unwrap().first.unwrap().cells() }.keeps_all(&rules));
}
