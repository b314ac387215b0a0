//! Named techniques: in ratings, in walkthroughs, in hints and in practice.

use squares_core::games::sudoku::{
    Board, Candidate, Hint, KIND, Level, Practice, Rating, Shape, TECHNIQUES, Technique, assess,
    generate, walk_through,
};
use squares_core::{Playthrough, Rng, Setup, Status};

use super::{act, generated, givens, sample, start};

/// A puzzle for each technique, with its rating in tenths.
fn examples() -> Vec<(Board, u8, Technique)> {
    let example = |line: &str| {
        let [puzzle, rating, name] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        (givens(puzzle), rating.replace('.', "").parse().unwrap(), name.parse().unwrap())
    };
    sample("techniques.txt").lines().map(example).collect()
}

#[test]
fn each_technique_is_named_and_rated_where_it_is_the_hardest() {
    let examples = examples();
    for (puzzle, rating, technique) in &examples {
        let found = assess(puzzle, &|| false).unwrap();
        assert_eq!((found.hardest, found.rating), (Rating::Needs(*technique), *rating), "{puzzle}");
    }
    assert!(TECHNIQUES.iter().all(|name| name.parse::<Practice>().is_ok()));
    let offered = TECHNIQUES.iter().map(|name| name.parse::<Technique>().unwrap());
    assert!(offered.eq(examples.iter().map(|example| example.2)));
}

/// Steps that lead nowhere are left out, and so might be one that a later step rests on.
#[test]
fn each_strong_link_of_a_walkthrough_is_one_for_a_reader_who_took_only_its_steps() {
    let mut links = 0;
    for (puzzle, ..) in examples() {
        let geometry = puzzle.geometry();
        let all = (0..81).flat_map(|cell| (1..=9).map(move |digit| Candidate { cell, digit }));
        let fits =
            |c: &Candidate| puzzle[c.cell] == 0 && puzzle.holders(c.cell, c.digit).next().is_none();
        let mut left = Vec::from_iter(all.filter(fits));
        for step in walk_through(&puzzle, &|| false).unwrap().steps {
            assert!(step.parts.iter().chain(&step.removes).all(|c| left.contains(c)), "{step:?}");
            let is_all_there_is = |options: &[Candidate]| {
                let Candidate { cell, digit } = options[0];
                let covers = |is_in: &dyn Fn(&Candidate) -> bool| {
                    left.iter().filter(|c| is_in(c)).all(|c| options.contains(c))
                };
                covers(&|c| c.cell == cell)
                    || geometry.groups_of(cell).any(|group| {
                        covers(&|c| c.digit == digit && geometry.cells_of(group).contains(&c.cell))
                    })
            };
            for chain in &step.chains {
                for claim in chain[1..].iter().filter(|claim| claim.holds) {
                    let causes = claim.causes.iter().flat_map(|&cause| chain[cause].candidates());
                    assert!(
                        is_all_there_is(&Vec::from_iter(claim.candidates().chain(causes))),
                        "{step:?}"
                    );
                    links += 1;
                }
            }
            if let Some(found) = step.places {
                assert!(!step.chains.is_empty() || is_all_there_is(&[found]), "{step:?}");
                left.retain(|c| {
                    c.cell != found.cell
                        && (c.digit != found.digit || !geometry.sees(c.cell, found.cell))
                });
            }
            left.retain(|c| !step.removes.contains(c));
        }
        assert_eq!(left, [], "{puzzle}");
    }
    assert!(links > 100, "{links}");
}

#[test]
fn hints_alone_solve_every_geometry_and_teach_no_removal_twice() {
    let (ids, mut used) = (sample("solo-ids.txt"), Vec::new());
    let hardest = examples().pop().unwrap().0.to_string();
    for puzzle in ids.lines().chain([&*hardest]) {
        let (mut played, mut removed) = (start(puzzle), Vec::new());
        while played.status() == Status::Playing {
            let game = act(&mut played, "");
            let Ok(Hint::Lesson(lesson)) = game.hint(&removed, &|| false) else {
                panic!("stuck in {puzzle}")
            };
            for step in &lesson.steps {
                assert!(step.removes.iter().all(|gone| !removed.contains(gone)));
                removed.extend(&step.removes);
                used.push(step.technique);
            }
            let found = lesson.steps.last().unwrap().places.unwrap();
            let [row, column] = game.board().shape().position(found.cell);
            let game = act(&mut played, &format!("select {row} {column}, digit {}", found.digit));
            assert_eq!(game.refusal(), None);
        }
    }
    for technique in [Technique::CageCombination, Technique::RuleOf45, Technique::DynamicForcing] {
        assert!(used.contains(&technique), "{technique}");
    }
}

#[test]
fn a_deadly_pattern_is_no_argument_where_there_are_several_solutions() {
    let (puzzle, ..) =
        examples().into_iter().find(|example| example.2 == Technique::UniqueRectangle).unwrap();
    let mut checked = 0;
    for (cell, _) in puzzle.filled() {
        let mut text = puzzle.to_string();
        text.replace_range(cell..=cell, ".");
        let mut played = start(&text);
        if act(&mut played, "").board().solutions(2, &|| false).unwrap().count == 1 || checked > 60
        {
            continue;
        }
        while let Ok(Hint::Lesson(lesson)) = act(&mut played, "").hint(&[], &|| false)
            && lesson.steps.last().is_some_and(|step| step.technique != Technique::Trial)
        {
            let deadly = [Technique::UniqueRectangle, Technique::UniqueLoop, Technique::Bug];
            assert!(lesson.steps.iter().all(|step| !deadly.contains(&step.technique)), "{text}");
            let found = lesson.steps.last().unwrap().places.unwrap();
            act(
                &mut played,
                &format!("select {} {}, digit {}", found.cell / 9, found.cell % 9, found.digit),
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn effort_tells_easy_puzzles_apart_and_rises_with_the_level() {
    let efforts = |level| {
        let puzzle = |seed| generated(9, level, seed).unwrap();
        let mut efforts = Vec::from_iter(
            (0..9).map(puzzle).map(|it| assess(&it, &|| false).unwrap().effort(&it)),
        );
        efforts.sort_unstable();
        efforts
    };
    let [easy, medium, expert] = [Level::Easy, Level::Medium, Level::Expert].map(efforts);
    assert!(easy[0] * 5 < easy[8] * 4, "{easy:?}");
    assert!(easy[4] < medium[4] && medium[4] < expert[4], "{easy:?} {medium:?} {expert:?}");
}

#[test]
fn a_technique_is_known_however_it_is_spelt() {
    for name in ["XY-Wing", "xy-wing", "xywing", "XY wing", "y_wing"] {
        assert_eq!(name.parse(), Ok(Technique::XyWing));
    }
    assert!(Technique::ALL.iter().all(|technique| technique.name().parse() == Ok(*technique)));
    assert!("wing".parse::<Practice>().unwrap_err().contains("skyscraper, kite"));
}

/// These are made from a stock, or found at once.
#[test]
fn practice_opens_where_the_first_hint_is_its_technique() {
    let rare = ["unique-loop", "naked-quad", "jellyfish", "hidden-quad", "nishio"];
    let finned = ["finned-swordfish", "finned-jellyfish"];
    let common = ["hidden-single", "naked-single", "pointing", "kite", "xy-wing", "bug", "aic"];
    for name in rare.into_iter().chain(finned).chain(common) {
        let puzzles = [1, 2, 3].map(|seed| {
            let mode = KIND.modes.iter().find(|mode| mode.name == "practice").unwrap();
            let setup = Setup { mode, seed, ..Setup::new(&KIND) }.with("technique", name);
            let mut played = Playthrough::new(setup).unwrap();
            let (game, technique) = (act(&mut played, ""), name.parse().unwrap());
            assert_eq!(assess(game.givens(), &|| false).unwrap().hardest, Rating::Needs(technique));
            let Ok(Hint::Lesson(lesson)) = game.hint(&[], &|| false) else { panic!("{name}") };
            assert_eq!(lesson.steps[0].technique, technique, "seed {seed}");
            assert_ne!(game.steps_of(game.practice().unwrap(), &|| false).unwrap(), []);
            assert_eq!(game.board()[game.cursor()], 0);
            game.givens().clone()
        });
        assert!(puzzles[0] != puzzles[1] && puzzles[1] != puzzles[2], "{name}");
    }
}

#[test]
fn a_step_names_the_units_that_it_crosses() {
    let first_use = |puzzle: &Board, technique| {
        let mut steps = walk_through(puzzle, &|| false).unwrap().steps.into_iter();
        steps.find(|step| step.technique == technique)
    };
    let (fish, ..) = examples().into_iter().find(|example| example.2 == Technique::XWing).unwrap();
    let words = first_use(&fish, Technique::XWing).unwrap().in_words(fish.geometry());
    assert!(words.contains(" rows ") && words.contains(" columns "), "{words}");
    let jigsaw = |seed| {
        let shape = Shape::jigsaw(6).unwrap();
        generate(shape, Level::Medium, &mut Rng::new(seed), &|| false).unwrap().unwrap()
    };
    let step = (0..20).find_map(|seed| first_use(&jigsaw(seed), Technique::Claiming)).unwrap();
    assert!(step.premise().ends_with("within one region."), "{}", step.premise());
}

#[test]
fn a_killer_s_first_hint_adds_up_one_box_though_two_are_nearer() {
    let ids = sample("solo-ids.txt");
    let mut played = start(ids.lines().find(|id| id.starts_with("3x3k:")).unwrap());
    let game = act(&mut played, "");
    let Ok(Hint::Lesson(lesson)) = game.hint(&[], &|| false) else { panic!() };
    let [step] = &lesson.steps[..] else { panic!("{lesson:?}") };
    assert_eq!((step.technique, step.groups.len()), (Technique::RuleOf45, 1));
    let first = &walk_through(game.givens(), &|| false).unwrap().steps[0];
    let words = "cage combination (2.4): The cage at r1c1 makes 15: 6+9 or 7+8. \
                 So r1c1 and r2c1 cannot be 1, 2, 3, 4 or 5.";
    assert_eq!(first.in_words(game.givens().geometry()), words);
}
