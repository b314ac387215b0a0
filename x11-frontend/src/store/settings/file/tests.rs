use std::fs;

use squares_core::Rng;
use squares_core::games::squares::KIND;

use super::*;
use crate::paint::THEMES;
use crate::view::{Control, GameEntry, ModeEntry};

fn left() -> Control {
    Control::new("left", "steer", &[Key::Left])
}

const MODE: ModeEntry = ModeEntry {
    name: "classic",
    title: "",
    note: "",
    how: "",
    controls: || vec![left()],
    view: || unreachable!("the store draws nothing"),
};
static GAMES: Games = Games(&[&GameEntry::new(&KIND, "Squares", &[MODE], |_, _| {})]);

fn read(path: &Path) -> (Settings, Vec<String>) {
    super::read(path, GAMES)
}

fn rebind(keys: &[Key]) -> Change {
    Change::Keys {
        game: "squares".into(),
        set: KeySet::Player1,
        action: "left".into(),
        keys: keys.into(),
    }
}

fn file(text: impl AsRef<[u8]>) -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, text).unwrap();
    (folder, path)
}

#[test]
fn the_template_holds_the_defaults() {
    assert_eq!(read(&file(TEMPLATE).1), (Settings::default(), vec![]));
}

#[test]
fn saving_keeps_comments_and_unknown_keys() {
    let (_folder, path) = file("# mine\nversion = 1\ntheme = \"dark\" # at night\nsound = true\n");
    write(&path, &Change::Theme(&THEMES[1])).unwrap();
    write(&path, &rebind(&[Key::Char('j')])).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "# mine\nversion = 1\ntheme = \"light\" # at night\nsound = true\n\n[keys.squares.player1]\nleft = [\"J\"]\n"
    );
}

#[test]
fn every_way_to_write_a_table_takes_a_change() {
    for text in [
        "",
        "keys = 3",
        "keys = {}",
        "keys.squares.player1.left = 'a'",
        "[[keys]]",
        "keys = { squares = 1 }",
    ] {
        let (_folder, path) = file(text);
        write(&path, &rebind(&[Key::Char('j'), Key::Space])).unwrap();
        assert_eq!(
            read(&path).0.keys("squares", KeySet::Player1, &left()),
            [Key::Char('j'), Key::Space],
            "{text}"
        );
    }
}

#[test]
fn a_wrong_value_names_its_line_and_costs_only_itself() {
    let (_folder, path) = file(
        "\u{feff}theme = 'pink'\r\nname = 'Zoë'\r\n[keys.squares.player1]\r\nleft = 'Lft'\r\n",
    );
    let (settings, messages) = read(&path);
    assert_eq!((settings.name.as_str(), settings.theme.name), ("Zoë", "dark"));
    assert!(messages[0].contains("settings.toml:1: theme must be"), "{messages:?}");
    assert!(messages[1].contains("settings.toml:4: \"Lft\" is no key"), "{messages:?}");
    assert!(path.exists());
}

#[test]
fn a_misspelt_control_is_reported_and_takes_no_key() {
    let (settings, messages) = read(&file("[keys.squares.player1]\nlfet = 'Left'\n").1);
    assert_eq!(settings.keys("squares", KeySet::Player1, &left()), [Key::Left]);
    assert!(messages[0].contains(":2: squares has no control \"lfet\""), "{messages:?}");
}

#[test]
fn a_damaged_or_newer_file_stays_where_and_as_it_is() {
    for text in ["name = 'a'\ntheme = ", "\nversion = 2\n"] {
        let (_folder, path) = file(text);
        let (settings, messages) = read(&path);
        let refusal = write(&path, &Change::Theme(&THEMES[1])).unwrap().unwrap();
        assert_eq!(
            (settings, fs::read_to_string(&path).unwrap()),
            (Settings::default(), text.into())
        );
        assert!(
            [&messages[0], &refusal].iter().all(|message| message.contains("settings.toml:2: "))
        );
    }
}

#[test]
fn saving_keeps_bytes_that_are_not_utf_8() {
    let (_folder, path) =
        file(b"# caf\xe9\nversion = 1\nname = 'Zo\xeb'\ntheme = 'dark' # \xe0 \xc3\xa9\n");
    write(&path, &Change::Theme(&THEMES[1])).unwrap();
    let saved = b"# caf\xe9\nversion = 1\nname = 'Zo\xeb'\ntheme = \"light\" # \xe0 \xc3\xa9\n";
    assert_eq!(fs::read(&path).unwrap(), saved);
}

#[test]
fn a_capital_and_a_quoted_version_are_understood() {
    let (settings, messages) = read(&file("version = \"1\"\ntheme = \"Light\"\n").1);
    assert_eq!((settings.theme.name, messages), ("light", vec![]));
}

#[test]
fn a_misspelt_name_or_a_key_bound_twice_gets_a_warning_with_its_line() {
    for (text, warning) in [
        ("\nthem = 'light'", ":2: \"them\" means nothing here; use version, name, theme"),
        ("\n[repaet]\ndelay = 1", ":2: \"repaet\" means nothing"),
        ("[repeat]\ndely = 1", ":2: \"dely\" means nothing here; use delay, interval"),
        (
            "[handling.squares.solo]\ndas = 1",
            ":2: \"das\" means nothing here; use soft_drop, delay",
        ),
        ("\n[handling.squares.sole]", ":2: \"sole\" means nothing here; use solo, player1"),
        ("[handling.squares.solo]\ndelay = -1", ":2: handling.squares.solo.delay must be from 0"),
        ("\nfps = 0", ":2: fps must be from 1 to 100"),
        ("[keys.squares.solo]\nleft = 'F3'", ":2: F3 is reserved for the frame rate"),
        ("\nrepeat = 1", ":2: this must be a table"),
        ("\n[keys.sqares]", ":2: \"sqares\" means nothing here; use squares"),
        ("\n[keys.squares.player]\nleft = 'J'", ":2: \"player\" means nothing"),
        ("[keys.squares.player1]\nleft = 'J'\npause = 'j'", ":3: J is bound to left of player1"),
    ] {
        let (_, messages) = read(&file(text).1);
        assert!(matches!(&messages[..], [message] if message.contains(warning)), "{messages:?}");
    }
}

#[test]
fn a_mutated_file_is_refused_or_takes_a_change() {
    let whole = format!("{TEMPLATE}[keys.squares.player1]\nleft = [\"J\", \"Ctrl+K\"]\n");
    let mut rng = Rng::new(3);
    for _ in 0..3000 {
        let mut bytes =
            whole.as_bytes()[..whole.len() - rng.below(2) * rng.below(whole.len())].to_vec();
        for _ in 0..rng.below(4) {
            let at = rng.below(bytes.len());
            bytes[at] = *rng.pick(b"\n\"'[]{}.=#-09a \xff").unwrap();
        }
        let Ok(document) = parse(&bytes[..]) else { continue };
        changes(&document, GAMES).for_each(drop);
        let mut document = document.into_mut();
        edit(&mut document, &rebind(&[Key::Tab]));
        let edited = parse(document.to_string().as_bytes()).unwrap();
        assert!(changes(&edited, GAMES).any(|change| change == Ok(rebind(&[Key::Tab]))));
    }
}

#[test]
fn of_thousands_of_faults_the_first_hundred_are_told_and_the_rest_of_the_file_holds() {
    let unknown: String = (0..20_000).map(|number| format!("k{number}=1\n")).collect();
    for table in ["", "[keys.squares.player1]"] {
        let (settings, messages) = read(&file(format!("volume = 5\n{table}\n{unknown}")).1);
        assert_eq!((settings.volume, messages.len()), (5, MOST_MESSAGES));
        assert!(
            messages[99].contains(":102: ") && messages[99].contains("k99"),
            "{}",
            messages[99]
        );
    }
}
