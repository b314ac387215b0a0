//! No technique is ever wrong, in any geometry.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Level;
use super::find::find;
use super::{Step, Technique, walk_through};
use crate::Rng;
use crate::games::sudoku::generate::full_grid;
use crate::games::sudoku::generate::generate;
use crate::games::sudoku::model::{Board, Candidate, Candidates, Shape};

/// Puzzles with one solution that need a BUG. That takes the whole board, so no sieve leaves one.
const GRAVES: &str = include_str!("../../../../../tests/samples/sudoku/bugs.txt");
const MOST_BOARDS: usize = 100_000;

fn keeps(step: &Step, solution: &Board) -> bool {
    let is_true = |one: &Candidate| solution[one.cell] == one.digit;
    step.places.iter().all(is_true) && !step.removes.iter().any(is_true)
}

/// Whether swapping a ring's two digits gives a second solution, so that the step would not be used.
fn is_ambiguous(ring: &Step, solution: &Board) -> bool {
    let mut cells = solution.cells().to_vec();
    for part in ring.parts.iter().filter(|part| !ring.contrast.contains(part)) {
        if part.digit != solution[part.cell] {
            cells[part.cell] = part.digit;
        }
    }
    Board::new(solution.geometry().clone(), cells).is_ok_and(|other| other.is_solved())
}

/// Checks every use of a technique on a board, and counts them.
fn check(technique: Technique, board: &Candidates, solution: &Board) -> usize {
    let mut steps = find(technique, board, &|| false).unwrap();
    steps.retain(|step| !(technique.needs_uniqueness() && is_ambiguous(step, solution)));
    for step in &steps {
        let is_there = step.removes.iter().chain(&step.parts).all(|one| board.has(*one));
        let has_one_result = step.places.is_some() == step.removes.is_empty();
        assert!(keeps(step, solution) && is_there && has_one_result, "{} {step:?}", board.grid());
    }
    steps.iter().take(5).for_each(|step| assert_has_words(step, solution));
    steps.len()
}

fn assert_has_words(step: &Step, solution: &Board) {
    let geometry = solution.geometry();
    let cases = (0..).map_while(|case| step.case(case).map(|_| step.case_premise(case)));
    let texts =
        [step.where_to_look(geometry), step.premise(), step.conclusion(), step.in_words(geometry)];
    for text in cases.chain(texts) {
        assert!(text.ends_with('.') && !text.contains("  ") && !text.contains(" ."), "{text}");
    }
}

/// A few solved boards of a shape.
fn solutions(shape: Shape, rng: &mut Rng) -> Vec<Board> {
    let solved = |_| {
        if !shape.is_jigsaw() && !shape.is_diagonal() && !shape.is_killer() {
            return full_grid(shape, rng);
        }
        let puzzle = generate(shape, Level::Easy, rng, &|| false).unwrap().unwrap();
        puzzle.solutions(1, &|| false).unwrap().first.unwrap()
    };
    (0..3).map(solved).collect()
}

/// A solution with most of a corner emptied. That is the whole of a small board, and no more than
/// three boxes by three of a large one, in which techniques would otherwise be few and slow to find.
fn opened(solution: &Board, rng: &mut Rng) -> Board {
    let (mut puzzle, shape, givens) = (solution.clone(), solution.shape(), rng.below(50));
    let [rows, columns] = shape.boxes().unwrap_or([shape.side(); 2]);
    for (cell, _) in solution.filled().filter(|_| rng.below(100) >= givens) {
        let [row, column] = shape.position(cell);
        if row < 3 * rows && column < 3 * columns {
            puzzle.set(cell, 0);
        }
    }
    puzzle
}

/// Takes out false candidates at random, not by solving, so that rare techniques turn up too. The
/// digits of two neighbours are spared, as a deadly pattern needs: in each other's places, or in all.
fn sieved<'a>(puzzle: &'a Board, solution: &Board, rng: &mut Rng) -> Candidates<'a> {
    let (mut board, spares_all) = (Candidates::new(puzzle), rng.below(2) == 0);
    let kept = if spares_all { 0 } else { 10 + rng.below(70) };
    let all = Vec::from_iter(board.all());
    let cell = rng.pick(&all).map_or(0, |one| one.cell);
    let next = *rng.pick(&Vec::from_iter(puzzle.shape().neighbours(cell))).unwrap();
    let pair = [solution[cell], solution[next]];
    for one in all {
        let is_spared =
            pair.contains(&one.digit) && (spares_all || pair.contains(&solution[one.cell]));
        if solution[one.cell] != one.digit && !is_spared && rng.below(100) >= kept {
            board.remove(one);
        }
    }
    board
}

/// Whether a technique can turn up on sieved boards of a shape.
fn is_met(technique: Technique, shape: Shape) -> bool {
    use Technique::*;
    match technique {
        Bug | Trial | Clue | LockedInClue => false,
        NakedQuad | HiddenQuad | Jellyfish | FinnedJellyfish | VwxyzWing => shape.side() > 4,
        CageSum | CageCombination | LockedInCage => shape.is_killer(),
        RuleOf45 | InniesAndOuties | LargeInniesAndOuties => shape.is_killer(),
        _ => true,
    }
}

/// Goes on through random boards of each shape until so many `uses` of every technique are checked.
fn check_shapes(all_params: &[&str], uses: usize) {
    for params in all_params {
        let (shape, rng) = (params.parse().unwrap(), &mut Rng::new(1));
        let met = Technique::ALL.into_iter().filter(|technique| is_met(*technique, shape));
        let mut wanted = Vec::from_iter(met.map(|technique| (technique, uses)));
        let solutions = solutions(shape, rng);
        let mut solutions = solutions.iter().cycle().take(MOST_BOARDS);
        while !wanted.is_empty() {
            let solution = solutions.next().unwrap_or_else(|| panic!("{shape} lacks {wanted:?}"));
            let puzzle = opened(solution, rng);
            let board = sieved(&puzzle, solution, rng);
            wanted.retain_mut(|(technique, uses)| {
                *uses = uses.saturating_sub(check(*technique, &board, solution));
                *uses > 0
            });
        }
    }
}

#[test]
fn no_technique_removes_a_true_candidate_at_any_size() {
    check_shapes(&["2x2", "2x3", "3x3", "3x4", "4x4", "5x5"], 20);
}

#[test]
fn no_technique_removes_a_true_candidate_with_diagonals_or_regions() {
    // Few uses touch a diagonal.
    check_shapes(&["3x3x", "9j", "9jx"], 300);
}

#[test]
fn no_technique_removes_a_true_candidate_from_a_killer() {
    check_shapes(&["2x3k", "3x3k", "3x3xk", "9jk", "9jxk"], 20);
}

#[test]
fn no_bug_removes_a_true_candidate() {
    for puzzle in GRAVES.lines().map(|id| Board::from_id(id).unwrap()) {
        let solution = puzzle.solutions(1, &|| false).unwrap().first.unwrap();
        let steps = walk_through(&puzzle, &|| false).unwrap().steps;
        assert!(steps.iter().all(|step| keeps(step, &solution)), "{puzzle}");
        let bug = steps.iter().find(|step| step.technique == Technique::Bug);
        assert_has_words(bug.unwrap_or_else(|| panic!("{puzzle}")), &solution);
    }
}

/// A 6x6 with these rules, and these digits as its givens.
fn setters(rules: &Value, digits: &[u8]) -> Board {
    let cell = |&digit: &u8| json!({ "value": digit, "given": digit != 0 });
    let mut json = rules.clone();
    json["grid"] = digits.chunks(6).map(|row| Value::from_iter(row.iter().map(cell))).collect();
    Board::from_fpuzzles(json).unwrap()
}

/// A clue at random, which a solution may or may not keep.
fn random_clue(key: &str, solution: &Board, rng: &mut Rng) -> Value {
    let (shape, [row, column]) = (solution.shape(), [0; 2].map(|_| rng.below(5)));
    let mut path = vec![6 * row + column];
    while path.len() < 4 {
        let next = shape.neighbours(path[path.len() - 1]).filter(|next| !path.contains(next));
        path.push(*rng.pick(&Vec::from_iter(next)).unwrap());
    }
    let name = |cell: usize| format!("R{}C{}", cell / 6 + 1, cell % 6 + 1);
    let names = |cells: &[usize]| Vec::from_iter(cells.iter().map(|&cell| name(cell)));
    let (first, sum) = (path[0], rng.below(16).to_string());
    match key {
        "arrow" => json!({ "cells": [name(first)], "lines": [names(&path[..3])] }),
        "difference" | "ratio" => json!({ "cells": names(&path[..2]) }),
        "xv" => json!({ "cells": names(&path[..2]), "value": "V" }),
        "killercage" => json!({ "cells": names(&path[..2]), "value": sum }),
        "extraregion" => json!({ "cells": names(&path) }),
        "odd" | "even" | "minimum" | "maximum" => json!({ "cell": name(first) }),
        "clone" => json!({ "cells": [name(first)], "cloneCells": [name(path[3])] }),
        "quadruple" => {
            let cells = [0, 1, 6, 7].map(|step| first + step);
            json!({ "cells": names(&cells), "values": [solution[first], solution[first + 7]] })
        }
        "sandwichsum" => json!({ "cell": format!("R{}C0", row + 1), "value": sum }),
        "littlekillersum" => {
            json!({ "cell": format!("R{}C0", row % 3 + 2), "direction": "DR", "value": sum })
        }
        _ => json!({ "lines": [names(&path[..3])] }),
    }
}

/// A solved grid under some rules for the whole of it, with one clue of each other kind if it can.
fn solution_with_clues(mut rules: Value, rng: &mut Rng) -> Board {
    let keys = "arrow difference ratio xv killercage extraregion odd even minimum maximum clone \
        quadruple sandwichsum littlekillersum thermometer whispers renban betweenline palindrome";
    let plain = setters(&rules, &[0; 36]).solutions(1, &|| false).unwrap().first.unwrap();
    for key in keys.split_whitespace() {
        let is_kept = |clue: &Value| {
            let empty = setters(&json!({ key: [clue] }), &[0; 36]);
            Board::new(empty.geometry().clone(), plain.cells().into())
                .is_ok_and(|it| it.is_solved())
        };
        rules[key] =
            (0..20).map(|_| random_clue(key, &plain, rng)).filter(is_kept).take(1).collect();
    }
    setters(&rules, plain.cells())
}

#[test]
fn no_technique_removes_a_true_candidate_under_a_setters_rules_and_each_rule_is_named() {
    let (rng, mut words, mut rules) = (&mut Rng::new(1), String::new(), BTreeSet::new());
    for whole_grid in [
        json!({ "diagonal+": true }),
        json!({ "antiknight": true }),
        json!({ "antiking": true }),
        json!({ "disjointgroups": true }),
        json!({ "nonconsecutive": true }),
        json!({ "negative": ["ratio"] }),
        json!({ "negative": ["xv"] }),
    ] {
        let solution = solution_with_clues(whole_grid, rng);
        assert!(solution.is_solved() && solution.geometry().unknown().is_empty());
        rules.extend(solution.geometry().clues().iter().map(|clue| clue.rule.name));
        for _ in 0..6 {
            let puzzle = opened(&solution, rng);
            for board in [Candidates::new(&puzzle), sieved(&puzzle, &solution, rng)] {
                for technique in Technique::ALL {
                    for step in find(technique, &board, &|| false).unwrap() {
                        assert!(keeps(&step, &solution), "{puzzle} {step:?}");
                        assert_has_words(&step, &solution);
                        words += &step.in_words(solution.geometry());
                    }
                }
            }
        }
    }
    assert_eq!(rules.len(), 25, "{rules:?}");
    let unnamed =
        Vec::from_iter(rules.iter().filter(|name| !words.contains(&format!("the {name}"))));
    assert!(unnamed.is_empty() && words.contains("locked in a clue"), "{unnamed:?}");
}

#[test]
fn a_clue_keeps_only_the_digits_that_complete_it() {
    let arrow = json!({ "cells": ["R1C1"], "lines": [["R1C1", "R1C2", "R1C3", "R1C4"]] });
    let puzzle = setters(&json!({ "arrow": [arrow] }), &[0; 36]);
    let mut board = Candidates::new(&puzzle);
    find(Technique::Clue, &board, &|| false).unwrap()[0].apply(&mut board);
    assert_eq!([0, 1, 2, 3].map(|cell| board.digits(cell)), [0b100000, 0b111, 0b111, 0b111]);
    let locked = find(Technique::LockedInClue, &board, &|| false).unwrap();
    assert!(locked.iter().any(|step| step.removes.contains(&Candidate { cell: 5, digit: 2 })));
}
