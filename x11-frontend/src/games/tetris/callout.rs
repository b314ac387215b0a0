//! The name of the latest clear or fault, beside the well so that it hides nothing.

use squares_core::games::tetris::finesse::{self, Key};
use squares_core::games::tetris::{Award, Cue, Fault, Spin};
use squares_core::{Millis, Seat};

use super::{effects, well};
use crate::paint::{Color, Hue, Rect, Scene, Text, Theme};
use crate::view::Hud;
use crate::widgets::figures::{counted, grouped};
use crate::widgets::rounded;

const SHOWN: Millis = 2200;
/// Each line comes this long after the one above it.
const STAGGER: Millis = 60;
const LINE: f32 = 26.0;
const GAP: f32 = 4.0;

/// How much a line stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tone {
    Plain,
    Four,
    Spin,
    Perfect,
    Fault,
}

impl Tone {
    /// Of a pill and of its words, on this backdrop.
    fn colors(self, theme: &Theme, backdrop: Color) -> (Color, Color) {
        match self {
            // A light theme's keys are the colour of its ground.
            Self::Plain if backdrop == theme.ground => (theme.panel, theme.text),
            Self::Plain => (theme.key, theme.text),
            Self::Four => (theme.accent, theme.on_accent),
            Self::Spin => (theme.hue(Hue::Purple), theme.on_accent),
            Self::Perfect => (theme.text, theme.ground),
            Self::Fault => (theme.hue(Hue::Red), theme.on_accent),
        }
    }
}

/// The lines that describe an award, given the level that the game is on after it.
fn lines(award: &Award, level: usize) -> Vec<(String, Tone)> {
    let count = ["", "Single", "Double", "Triple", "Tetris"][award.lines];
    let spin = |name| (format!("{name} {}", count.to_lowercase()).trim_end().into(), Tone::Spin);
    let name = match award.spin {
        Spin::Full => spin("T-spin"),
        Spin::Mini => spin("Mini T-spin"),
        Spin::None => (count.into(), if award.lines == 4 { Tone::Four } else { Tone::Plain }),
    };
    let lines = [
        Some(name),
        award.perfect.then(|| ("Perfect clear".into(), Tone::Perfect)),
        award.back_to_back.then(|| ("Back to back".into(), Tone::Four)),
        (award.combo > 0).then(|| (format!("Combo {}", award.combo), Tone::Plain)),
        (level > award.level).then(|| (format!("Level {level}"), Tone::Plain)),
    ];
    lines.into_iter().flatten().collect()
}

/// A player's latest award, while it is shown.
fn latest(seat: Seat, hud: &Hud) -> Option<Award> {
    let mut fresh = effects::cues_of(seat, hud).take_while(|(time, _)| hud.now < time + SHOWN);
    fresh.find_map(|(_, cue)| if let Cue::Awarded(award) = cue { Some(award) } else { None })
}

/// The lines that name a finesse fault, and then each of the keys that would have done.
fn advice(Fault { piece, presses, enough }: Fault) -> Vec<(String, Tone)> {
    // A spin is allowed more keys, and the fewest would not make it one.
    let keys = finesse::fewest_keys(piece).filter(|keys| keys.len() == enough);
    let steps = keys.map(|keys| keys.into_iter().map(name_of).chain(["Drop"]));
    let count = format!("{}, not {presses}", counted(enough, "key"));
    let steps = steps.into_iter().flatten().map(|step| (step.into(), Tone::Plain));
    [(format!("Finesse: {count}"), Tone::Fault)].into_iter().chain(steps).collect()
}

fn name_of(key: Key) -> &'static str {
    match key {
        Key::Left => "Tap left",
        Key::Right => "Tap right",
        Key::FarLeft => "Left to the wall",
        Key::FarRight => "Right to the wall",
        Key::Clockwise => "Turn right",
        Key::Counterclockwise => "Turn left",
        Key::Half => "Half turn",
        Key::Down | Key::FarDown => "Soft drop",
    }
}

/// Draws a player's last clear and its points down `area`, and under them any fault.
pub fn beside(scene: &mut Scene, mut area: Rect, seat: Seat, fault: Option<Fault>, hud: &Hud) {
    let mut pills = Vec::new();
    if let Some(award) = latest(seat, hud) {
        let style = Text::heading(scene.theme.accent).centered();
        scene.text(area.cut_top(scene.px(LINE)), &format!("+{}", grouped(award.points)), style);
        let due = 1 + (hud.now.saturating_sub(award.time) / STAGGER) as usize;
        let due = if effects::are_shown(hud) { due } else { usize::MAX };
        let level = well::board(hud.played, seat).level();
        pills.extend(lines(&award, level).into_iter().take(due));
    }
    pills.extend(fault.into_iter().flat_map(advice));
    for (words, tone) in &pills {
        let pill = area.cut_top(scene.px(LINE));
        let (color, ink) = tone.colors(scene.theme, scene.backdrop_at(pill.center()));
        if area.height < 0 {
            return;
        }
        area.cut_top(scene.px(GAP));
        rounded(scene, pill, LINE / 3.0, color);
        scene.text(pill.inset(scene.px(6.0), 0), words, Text::body(ink).bold().centered());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::THEMES;

    const NOTHING: Award = Award {
        time: 0,
        level: 1,
        lines: 0,
        spin: Spin::None,
        back_to_back: false,
        combo: 0,
        perfect: false,
        points: 0,
    };

    fn words(award: Award, level: usize) -> String {
        Vec::from_iter(lines(&award, level).into_iter().map(|(words, _)| words)).join(", ")
    }

    #[test]
    fn a_plain_pill_is_a_panel_on_the_ground_and_a_key_on_a_panel() {
        for theme in THEMES.iter() {
            let on = |backdrop| Tone::Plain.colors(theme, backdrop).0;
            assert!(on(theme.ground) == theme.panel && on(theme.panel) == theme.key);
        }
    }

    #[test]
    fn every_special_clear_has_its_name() {
        for (spin, lines, name) in [
            (Spin::None, 1, "Single"),
            (Spin::None, 4, "Tetris"),
            (Spin::Mini, 0, "Mini T-spin"),
            (Spin::Mini, 2, "Mini T-spin double"),
            (Spin::Full, 0, "T-spin"),
            (Spin::Full, 3, "T-spin triple"),
        ] {
            assert_eq!(words(Award { spin, lines, ..NOTHING }, 1), name);
        }
        let all = Award { lines: 4, back_to_back: true, combo: 2, perfect: true, ..NOTHING };
        assert_eq!(words(all, 2), "Tetris, Perfect clear, Back to back, Combo 2, Level 2");
    }
}
