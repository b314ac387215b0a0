//! Hints, and going back to a mistake.

use squares_core::games::sudoku::{Candidate, Hint, Lesson, Level, Technique};
use squares_core::{Playthrough, Status};

use super::{act, generated, sample, solution, start};

fn hint(played: &mut Playthrough) -> Hint {
    act(played, "").hint(&[], &|| false).unwrap()
}

#[test]
fn hints_alone_solve_a_puzzle_with_the_techniques_of_its_level() {
    for (level, seed) in Level::ALL.into_iter().flat_map(|l| (0..10).map(move |seed| (l, seed))) {
        let puzzle = generated(9, level, seed).unwrap();
        let (mut played, mut hardest) = (start(&puzzle.to_string()), 0);
        while played.status() == Status::Playing {
            let Hint::Lesson(Lesson { steps, .. }) = hint(&mut played) else {
                panic!("stuck in {puzzle}")
            };
            hardest = steps.iter().map(|step| step.rating).fold(hardest, Ord::max);
            let found = steps.last().unwrap().places.unwrap();
            let (row, column, digit) = (found.cell / 9, found.cell % 9, found.digit);
            let game = act(&mut played, &format!("select {row} {column}, digit {digit}"));
            assert_eq!(game.refusal(), None);
        }
        // Hints know more techniques than levels do, so an expert's chain may be a Skyscraper.
        let ratings = [10..=23, 26..=30, 32..=44, 40..=95];
        assert!(ratings[level as usize].contains(&hardest), "{puzzle}: {hardest}");
    }
}

#[test]
fn a_hint_explains_itself() {
    let Hint::Lesson(Lesson { steps, .. }) = hint(&mut start(&sample("almost-done.py"))) else {
        panic!()
    };
    assert_eq!(steps[0].premise(), "In this box, 7 fits in only one cell.");
}

#[test]
fn steps_that_the_marks_show_are_not_taught_again() {
    let mut played = start(&generated(9, Level::Medium, 0).unwrap().to_string());
    let steps = loop {
        let Hint::Lesson(Lesson { steps, .. }) = hint(&mut played) else { panic!() };
        let Some(found) = steps[0].places else { break steps };
        act(
            &mut played,
            &format!("select {} {}, digit {}", found.cell / 9, found.cell % 9, found.digit),
        );
    };
    act(&mut played, "fill");
    for gone in steps.iter().flat_map(|step| &step.removes) {
        act(
            &mut played,
            &format!("select {} {}, mark {}", gone.cell / 9, gone.cell % 9, gone.digit),
        );
    }
    let cell = steps.last().unwrap().places.unwrap().cell;
    act(&mut played, &format!("select {} {}", cell / 9, cell % 9));
    let Hint::Lesson(lesson) = hint(&mut played) else { panic!() };
    assert_eq!(lesson.steps, steps[steps.len() - 1..]);
}

#[test]
fn when_no_technique_applies_a_cell_is_offered() {
    let offer = hint(&mut start(&".".repeat(81)));
    let Hint::Lesson(Lesson { steps, .. }) = offer else { panic!() };
    let [step] = &steps[..] else { panic!("{steps:?}") };
    assert_eq!((step.technique, step.places.unwrap().cell), (Technique::Trial, 0));
}

#[test]
fn the_first_mistake_is_the_oldest_that_still_stands() {
    let mut played = start(&sample("forms/nine-line.txt"));
    assert_eq!(solution(act(&mut played, "").givens()).cells()[..4], [6, 7, 2, 4]);
    let mut back = |actions| act(&mut played, actions).moves_since_mistake(&|| false).unwrap();
    assert_eq!(back("digit 1, clear, digit 6"), Some(0));
    assert_eq!(back("select 0 2, digit 9, right, mark 4, digit 4"), Some(3));
    assert_eq!(hint(&mut played), Hint::Mistake(Candidate { cell: 2, digit: 9 }));
    assert_eq!(act(&mut played, "undo 3").board().cells()[..4], [6, 7, 0, 0]);
}

#[test]
fn givens_with_no_solution_are_not_the_players_mistake() {
    let mut played = start("12..\n..3.\n..4.\n....\n");
    act(&mut played, "down, digit 4");
    assert_eq!(hint(&mut played), Hint::Unsolvable);
    assert_eq!(act(&mut played, "").moves_since_mistake(&|| false), Ok(None));
}

/// The first cell is 6, and can be 1, 2, 5, 6 or 9.
#[test]
fn a_true_candidate_is_missed_only_from_centre_marks_that_held_it() {
    for (actions, moves) in [
        ("fill, mark 6, down, mark 1", 2),
        ("mark 2, mark 6, mark 6", 1),
        ("fill, select 0 4, digit 2, clear", 2),
        ("fill, mark 6, mark 6", 0),
        ("fill, mark 6, clear, mark 2", 0),
        ("fill, mark 6, digit 6", 0),
        ("mark 1, mark 2", 0),
        ("mark 6, mark 6, mark 2", 0),
        ("corner 2, corner 6, corner 6", 0),
    ] {
        let mut played = start(&sample("forms/nine-line.txt"));
        let back = act(&mut played, actions).moves_since_mistake(&|| false);
        assert_eq!(back, Ok(Some(moves)), "{actions}");
        assert_eq!(matches!(hint(&mut played), Hint::Mistake(_)), moves > 0, "{actions}");
    }
}

#[test]
fn among_several_solutions_the_digit_that_left_none_is_the_mistake() {
    let mut played = start("12..\n....\n....\n....\n");
    act(
        &mut played,
        "select 2 2, digit 4, select 3 0, mark 3, mark 4, mark 3, select 3 2, digit 3",
    );
    assert_eq!(hint(&mut played), Hint::Mistake(Candidate { cell: 14, digit: 3 }));
    assert!(matches!(act(&mut played, "undo").hint(&[], &|| false), Ok(Hint::Lesson(_))));
}
