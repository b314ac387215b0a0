//! How the lobby looks.

use squares_core::room::{Lobby, MOST_MEMBERS};
use squares_core::{Choice, Mode, Seat, Setup};

use crate::input::{Command, Key};
use crate::link::{Code, Reach, Room};
use crate::paint::{Hue, Rect, Scene, Text};
use crate::platform;
use crate::shell::bindings::{Bindings, Detail};
use crate::shell::context::ShellContext;
use crate::shell::ui::choices::{self, Chosen};
use crate::shell::ui::{pace, page, rounds};
use crate::widgets;

/// A versus mode's choices. The first is its seats, which in a room go by who is there, so the
/// length of the match takes that place. With a map from a file there is no arena to choose.
pub fn choices<'a>(setup: &'a Setup, first_to: &'a str) -> Vec<Chosen<'a>> {
    let is_open = |(choice, _): &Chosen| setup.text.is_none() || choice.option == Choice::STRENGTH;
    let own = setup.choices().skip(1).take_while(is_open);
    [(&rounds::FIRST_TO, first_to)].into_iter().chain(own).collect()
}

/// Opening to the network makes a new room, so it is offered only while the host is alone.
pub fn offers_network(shell: &ShellContext) -> bool {
    let invitation = shell.room.as_ref().and_then(Room::invitation);
    matches!(invitation, Some((_, Reach::ThisMachine)))
        && shell.lobby().is_some_and(|it| it.members.len() == 1)
}

/// Says over any screen that the host cannot be heard.
pub fn draw_cut(scene: &mut Scene, shell: &ShellContext) {
    if shell.lobby().is_some() && shell.room.as_ref().is_some_and(|room| room.client.is_cut_off()) {
        let (middle, red) = (scene.window().center(), scene.theme.hue(Hue::Red));
        widgets::badge(scene, middle, "Reconnecting…", Text::HEADING, red);
    }
}

/// Only the host has a `picked` member.
pub fn lobby(scene: &mut Scene, mut area: Rect, picked: Option<usize>, shell: &ShellContext) {
    let (Some(room), Some(lobby)) = (&shell.room, shell.lobby()) else { return };
    let gap = scene.px(14.0);
    if let Some(invitation) = room.invitation() {
        draw_invitation(scene, area.cut_top(scene.px(150.0)), invitation, room.is_locked(), shell);
        area.cut_top(gap);
    }
    let left = area.cut_left(scene.px(320.0));
    area.cut_left(gap);
    let both = |scene: &mut Scene| {
        draw_members(scene, left, room, lobby, picked);
        draw_rules(scene, area, lobby, picked.is_some(), shell);
    };
    if picked.is_some() { both(scene) } else { scene.inert(both) }
}

fn draw_invitation(
    scene: &mut Scene,
    area: Rect,
    (code, reach): (Code, Reach),
    is_locked: bool,
    shell: &ShellContext,
) {
    let theme = scene.theme;
    widgets::framed(scene, area, theme.accent);
    let mut inside = area.inset(scene.px(22.0), scene.px(16.0));
    let (mut buttons, height) = (inside.cut_right(scene.px(200.0)), scene.px(40.0));
    widgets::button(scene, buttons.cut_top(height), &(Key::Ctrl('c'), "Copy", Command::Copy));
    if offers_network(shell) {
        let open = (Key::Char('n'), "Open to network", Command::Host { on_network: true });
        widgets::button(scene, buttons.cut_bottom(height), &open);
    }
    scene.text(
        inside.cut_top(scene.px(62.0)),
        &code.to_string(),
        Text::new(46.0, theme.accent).bold(),
    );
    let (machine, port) =
        (platform::host_name().unwrap_or_else(|| "this machine".into()), code.port);
    let (who, how) = match reach {
        Reach::ThisMachine => ("people on this machine", String::new()),
        Reach::Network => ("people on the network", format!(" {machine}")),
    };
    let place = format!("On {machine}, port {port}, for {who}");
    scene.text(inside.cut_top(scene.px(28.0)), &place, Text::body(theme.text));
    let (words, color) = match is_locked {
        true => ("After too many wrong codes, nobody new is let in.".into(), theme.hue(Hue::Red)),
        false => (format!("They run  squares --join{how}  and type this code."), theme.quiet),
    };
    scene.text(inside, &words, Text::body(color));
}

fn draw_members(scene: &mut Scene, area: Rect, room: &Room, lobby: &Lobby, picked: Option<usize>) {
    widgets::panel(scene, area);
    let (theme, mut inside) = (scene.theme, area.inset(scene.px(9.0), scene.px(9.0)));
    let (quiet, height) = (Text::label(theme.quiet), scene.px(50.0));
    for seat in Seat::all(MOST_MEMBERS) {
        let (place, index) = (inside.cut_top(height), seat.index());
        let Some(member) = lobby.members.get(index) else {
            scene.text(place.inset(scene.px(14.0), 0), "Free seat", quiet);
            continue;
        };
        let (mut row, color) =
            page::list_row(scene, place, picked == Some(index), Command::Pick(index));
        let delay = match room.client.delay_of(member.id) {
            _ if index == 0 => "host".into(),
            delay => delay.map(|delay| format!("{delay} ms")).unwrap_or_default(),
        };
        scene.text(row.cut_right(scene.px(60.0)), &delay, quiet.right());
        widgets::win_marks(scene, &mut row, lobby.tally(), seat);
        let is_own = room.client.lobby().is_some_and(|(_, you)| you == member.id);
        let name = format!("{}{}", member.profile.name, if is_own { " (you)" } else { "" });
        scene.text(row, &name, Text::body(color).bold());
    }
}

fn draw_rules(
    scene: &mut Scene,
    mut area: Rect,
    lobby: &Lobby,
    is_host: bool,
    shell: &ShellContext,
) {
    let (theme, setup, gap) = (scene.theme, &lobby.rules.setup, scene.px(10.0));
    let games =
        shell.games.iter().enumerate().filter(|(_, entry)| entry.kind.mode(Mode::VERSUS).is_some());
    let games = Vec::from_iter(games);
    for (card, (index, entry)) in area.cut_top(scene.px(104.0)).grid(games.len(), 1, gap).zip(games)
    {
        page::game_card(scene, card, entry, entry.kind == setup.kind, Command::PickGame(index));
    }
    area.cut_top(gap);
    widgets::panel(scene, area);
    let mut inside = area.inset(scene.px(22.0), scene.px(14.0));
    let (line, first_to) = (inside.cut_top(scene.px(38.0)), lobby.rules.first_to.to_string());
    scene.text(line, "The match", Text::heading(theme.text));
    if is_host {
        pace::draw(scene, line, shell);
    } else {
        scene.text(line, &format!("Speed {}", setup.speed), Text::body(theme.text).right());
    }
    choices::draw(scene, &mut inside, &choices(setup, &first_to));
    if setup.text.is_some() {
        let line = inside.cut_top(scene.px(34.0));
        scene.text(line, "On the host's own map", Text::body(theme.text));
    }
    if !is_host {
        inside.cut_top(scene.px(16.0));
        let bindings = Bindings::for_one(shell.games.of(setup.kind), setup, shell.store.settings());
        widgets::key_grid(scene, inside, &bindings.game_help(Detail::Main));
    }
}
