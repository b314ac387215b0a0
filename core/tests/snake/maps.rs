//! Reading users' maps.

use squares_core::games::snake::Goal;
use squares_core::{Playthrough, Rng, Setup, SetupError, text};

use super::table::{Table, setup, with_map};

const CLEAN: &str = "name: Yard\nfruit: 3\n########\n#..>..*#\n#.1..-.#\n#....1.#\n########\n";

fn refusal(mode: &str, map: &str) -> String {
    match Playthrough::new(with_map(mode, map)) {
        Err(SetupError::Text(error)) => error.to_string(),
        other => panic!("{map}\ngave {:?}", other.map(|game| game.picture())),
    }
}

#[test]
fn ordinary_forms_read_like_a_clean_map() {
    let forms = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        format!("My first level\n\n{CLEAN}\n\n"),
        format!("# My first level\n; by me\n{CLEAN}"),
        CLEAN.replace('\n', " \t\n\n    "),
        CLEAN.replace('.', " "),
        CLEAN.replace(": ", " = "),
        CLEAN.replace(": ", "\t").replace("name", "Name").replace("fruit", "FRUIT"),
        CLEAN.replace("fruit: 3\n", "") + "fruit 3",
    ];
    let clean = Table::new(with_map("levels", CLEAN));
    for form in forms {
        let table = Table::new(with_map("levels", &text::read(form.as_bytes(), 999).unwrap()));
        assert_eq!(table.0.picture(), clean.0.picture(), "{form}");
        assert_eq!((table.game().name(), table.game().goal()), ("Yard", Goal::Eat(3)), "{form}");
    }
}

#[test]
fn a_bad_map_gets_its_line_and_cause() {
    let faults = [
        ("#.1..-.#", "#.1.?-.#", "line 5: column 5: \"?\" is not one of # . ^ v < > * - |"),
        ("#.1..-.#", "#.1.\x1b-.#", "line 5: column 5: \"\\u{1b}\" is not one of"),
        ("#.1..-.#", "#.1..-#", "line 5: this row has 7 cells, but the first has 8"),
        ("#.1..-.#", "#....-.#", "line 6: column 6: portal 1 needs two ends, not 1"),
        ("#.1..-.#", "#.11.-.#", "line 6: column 6: portal 1 needs two ends, not 3"),
        ("#.1..-.#", "#*1..-.#", "line 5: column 2: the first fruit is given twice"),
        ("#.1..-.#", "<<1<<<<#", "line 5: column 7: more than the limit of 6 snakes"),
        ("#..>..*#", "#.....*#", "line 3: the map has no snake"),
        ("#..>..*#", "#.>...*#", "line 4: column 3: the snake needs two cells of bare floor"),
        ("#..>..*#", "#-.>..*#", "line 4: column 4: the snake needs two cells of bare floor"),
        ("#..>..*#", "#..>.#*#", "line 4: column 7: this fruit is walled off or in a dead end"),
        ("#.1..-.#", "#.1-#..#", "line 5: column 4: this hazard has no room to roll"),
        ("Yard\nfruit: 3\n", "Yard\nfruit: 3\n+", "line 3: column 1: \"+\" is not one of"),
        ("fruit: 3", "fruit: 0", "line 2: fruit must be a whole number from 1 to 999, not \"0\""),
        ("fruit: 3", "friut: 3", "line 2: \"friut\" is no setting; use name, hint or fruit"),
        ("fruit: 3", "name: Two", "line 2: name is given twice"),
        (CLEAN, "", "there is no map"),
        (CLEAN, "..>.\n....", "line 2: a map has 4 to 40 rows, not 2"),
        (CLEAN, "######\n#..>.#\n#..###\n######", "line 2: column 4: the snake starts in a dead"),
    ];
    for (good, bad, message) in faults {
        let refusal = refusal("levels", &CLEAN.replace(good, bad));
        assert!(refusal.starts_with(message), "{bad}: {refusal}");
    }
    assert!(refusal("versus", CLEAN).starts_with("line 3: this mode needs a second snake"));
}

#[test]
fn the_limits_are_as_stated() {
    let field = |rows: usize, columns: usize| {
        format!("..>{}", ".".repeat(columns - 3))
            + &format!("\n{}", ".".repeat(columns)).repeat(rows - 1)
    };
    assert_eq!(Table::new(with_map("levels", &field(40, 60))).game().arena().cells().count(), 2400);
    assert_eq!(refusal("levels", &field(41, 60)), "line 41: a map has at most 40 rows");
    assert_eq!(refusal("levels", &field(40, 61)), "line 1: a map has 4 to 60 columns, not 61");
    assert_eq!(
        refusal("levels", &format!("{}\n{}", field(4, 17), "-".repeat(17))),
        "line 5: column 17: more than the limit of 16 hazards"
    );
    assert_eq!(
        refusal("levels", &CLEAN.replace("Yard", &"é".repeat(41))),
        "line 1: a name has at most 40 characters, not 41"
    );
}

#[test]
fn a_damaged_map_is_refused_or_plays() {
    let built_in = |number| Setup { level: Some(number), ..setup("levels") }.prepare().unwrap();
    let samples = [CLEAN.to_owned(), built_in(7).text.unwrap(), built_in(14).text.unwrap()];
    let symbols: Vec<_> = "####....  ^v<>*-|1129\n:;é".chars().collect();
    let (mut rng, mut played) = (Rng::new(1), 0);
    for seed in 0..3000 {
        let mut map: Vec<_> = rng.pick(&samples).unwrap().chars().collect();
        for _ in 0..=rng.below(5) {
            let place = rng.below(map.len());
            map[place] = *rng.pick(&symbols).unwrap();
        }
        map.truncate(rng.below(map.len() * 5));
        let map: String = map.into_iter().collect();
        let mode = rng.pick(&["levels", "levels", "computer"]).unwrap();
        match Playthrough::new(Setup { seed, ..with_map(mode, &map) }) {
            Ok(game) => {
                let mut table = Table(game);
                table.pilot_until(|table| table.0.now() > 15_000);
                played += 1;
            }
            Err(SetupError::Text(error)) => assert!(error.line <= Some(map.lines().count())),
            Err(other) => panic!("{other}"),
        }
    }
    assert!(played > 200, "{played}");
}
