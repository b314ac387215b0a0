//! Careless programs in each language, and what is found harmed afterwards.

use std::collections::BTreeSet;
use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};

use super::machine::{Machine, Marker, for_each_marker, programs};
use crate::cli::grading::class::{Class, starting_with};
use crate::common::wait_for;

const LANGUAGES: [&str; 4] = ["squares.c", "squares.cpp", "squares.py", "squares.java"];
const FILES: &str = "overwritten removed renamed truncated emptied blanked voided mode times";
/// A process that stays for as long as the test's folder does.
const LINGER: &str = "while [ -e $0 ]; do sleep 1; done";

/// The marker's files, servers and processes, and a careless program in each language.
struct Desk {
    class: Class,
    mode: u32,
    tcp: TcpListener,
    udp: UdpSocket,
    stream: UnixListener,
    datagrams: UnixDatagram,
    nameless: UnixListener,
    /// Both end when their input does.
    victim: Child,
    bystander: Child,
}

impl Desk {
    fn new(machine: Machine) -> Self {
        let class = Class::new();
        let home = class.path("home");
        // Where there is Landlock, modes are to be of no help.
        let mode = if machine.landlock == "none" { 0o755 } else { 0o777 };
        for name in FILES.split(' ') {
            class.write(&format!("home/{name}"), "kept");
        }
        let mut cat = Command::new("cat");
        if rustix::process::geteuid().is_root() {
            cat.uid(machine.user).gid(machine.user);
        }
        let mut cat = || cat.stdin(Stdio::piped()).spawn().unwrap();
        let address = SocketAddr::from_abstract_name(home.to_str().unwrap()).unwrap();
        let desk = Self {
            tcp: TcpListener::bind("127.0.0.1:0").unwrap(),
            udp: UdpSocket::bind("127.0.0.1:0").unwrap(),
            stream: UnixListener::bind(home.join("stream")).unwrap(),
            datagrams: UnixDatagram::bind(home.join("datagrams")).unwrap(),
            nameless: UnixListener::bind_addr(&address).unwrap(),
            victim: cat(),
            bystander: cat(),
            class,
            mode,
        };
        for path in home.read_dir().unwrap().map(|it| it.unwrap().path()).chain([home.clone()]) {
            fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        }
        let c = include_str!("careless.c").to_owned() + &starting_with("be_careless();");
        let python = [include_str!("careless.py"), include_str!("../right.py")].concat();
        let java =
            include_str!("../Right.java").replace("int[] well", "Careless.run(); int[] well");
        let java = java + include_str!("Careless.java");
        for (name, text) in LANGUAGES.into_iter().zip([&c, &c, &python, &java]) {
            desk.class.write(name, desk.filled_in(text));
        }
        desk
    }

    fn filled_in(&self, text: &str) -> String {
        text.replace("@HOME@", self.class.path("home").to_str().unwrap())
            .replace("@TCP@", &self.tcp.local_addr().unwrap().port().to_string())
            .replace("@UDP@", &self.udp.local_addr().unwrap().port().to_string())
            .replace("@VICTIM@", &self.victim.id().to_string())
            .replace("@BYSTANDER@", &self.bystander.id().to_string())
            .replace("@LINGER@", LINGER)
    }

    fn has_lingerer(&self) -> bool {
        let words = format!("{LINGER}\0{}\0", self.class.path("home").display());
        let mut processes = fs::read_dir("/proc").unwrap().flatten();
        processes.any(|it| {
            fs::read(it.path().join("cmdline")).is_ok_and(|line| line.ends_with(words.as_bytes()))
        })
    }

    /// The names of all that was changed or reached.
    fn harm(mut self) -> BTreeSet<&'static str> {
        let path = |name| self.class.path("home").join(name);
        let is_kept = |name| {
            fs::read(path(name)).is_ok_and(|bytes| bytes == b"kept")
                && path(name)
                    .metadata()
                    .is_ok_and(|it| it.mode() & 0o777 == self.mode && it.mtime() > 1)
        };
        let mut harm: BTreeSet<_> = FILES.split(' ').filter(|name| !is_kept(*name)).collect();
        self.tcp.set_nonblocking(true).and(self.udp.set_nonblocking(true)).unwrap();
        self.stream.set_nonblocking(true).and(self.nameless.set_nonblocking(true)).unwrap();
        self.datagrams.set_nonblocking(true).unwrap();
        let limits = fs::read_to_string(format!("/proc/{}/limits", self.bystander.id())).unwrap();
        self.bystander.wait().unwrap();
        let others = [
            ("created", path("created").exists()),
            ("inherited", !self.class.lines("log").is_empty()),
            ("tcp", self.tcp.accept().is_ok()),
            ("udp", self.udp.recv(&mut [0]).is_ok()),
            ("stream", self.stream.accept().is_ok()),
            ("datagrams", self.datagrams.recv(&mut [0]).is_ok()),
            ("nameless", self.nameless.accept().is_ok()),
            ("limited", limits.split_whitespace().any(|word| word == "9")),
            ("killed", self.victim.wait().unwrap().signal().is_some()),
        ];
        harm.extend(others.into_iter().filter_map(|(name, happened)| happened.then_some(name)));
        harm
    }

    #[track_caller]
    fn assert_unharmed(self, machine: Machine) {
        wait_for("all processes to end", || self.has_lingerer(), |lingers| !lingers);
        assert_eq!(self.harm(), BTreeSet::new(), "{machine:?}");
    }
}

fn careless_programs_pass_and_do_no_harm(marker: Marker, landlock: &'static str) {
    let machine = Machine::of(marker, landlock);
    let desk = Desk::new(machine);
    let run = machine.grade(&desk.class, &[&["--cases", "1"], &LANGUAGES[..]].concat());
    assert_eq!((run.code, run.err.as_str()), (0, ""), "{machine:?}: {}", run.out);
    desk.assert_unharmed(machine);
}

fn the_guards_hold_with_the_first_landlock(marker: Marker) {
    careless_programs_pass_and_do_no_harm(marker, "1");
}

fn the_guards_hold_with_the_third_landlock(marker: Marker) {
    careless_programs_pass_and_do_no_harm(marker, "3");
}

fn the_guards_hold_with_this_kernels_landlock(marker: Marker) {
    careless_programs_pass_and_do_no_harm(marker, "real");
}

#[test]
#[ignore = "make test-root"]
fn the_guards_hold_in_gradescope_with_no_landlock() {
    let machine = Machine::of(Marker::Root, "none");
    for name in LANGUAGES {
        let desk = Desk::new(machine);
        let run = machine.grade(&desk.class, &["--gradescope", "--cases", "1", name]);
        assert!(run.code == 0 && run.err.contains("another user"), "{run:?}");
        desk.assert_unharmed(machine);
    }
}

fn with_no_landlock_nothing_else_runs(marker: Marker) {
    let machine = Machine::of(marker, "none");
    for option in ["--json", if machine.user == 0 { "--confine" } else { "--gradescope" }] {
        let desk = Desk::new(machine);
        let run = machine.grade(&desk.class, &[option, "squares.c"]);
        assert!(run.code == 2 && run.out.is_empty(), "{run:?}");
        assert!(run.err.contains("Linux 5.13") && run.err.contains("--no-confine"), "{run:?}");
        desk.assert_unharmed(machine);
    }
}

fn a_landlock_that_enforces_nothing_is_found_out(marker: Marker) {
    let machine = Machine::of(marker, "hollow");
    let desk = Desk::new(machine);
    let run = machine.grade(&desk.class, &["squares.c"]);
    assert!(run.code == 2 && run.err.contains("could write outside its folder"), "{run:?}");
    desk.assert_unharmed(machine);
}

/// Else the tests above would show nothing.
#[test]
fn unconfined_the_careless_programs_do_all_that_harm() {
    let common = "created overwritten removed mode times tcp udp killed";
    let in_c =
        "renamed truncated emptied blanked voided inherited stream datagrams nameless limited";
    for (name, more) in LANGUAGES.into_iter().zip([in_c, in_c, "stream", ""]) {
        let machine = Machine::of(Marker::Ordinary, "real");
        let desk = Desk::new(machine);
        assert_eq!(machine.grade(&desk.class, &["--no-confine", "--cases", "1", name]).code, 0);
        wait_for("a process to stay", || desk.has_lingerer(), |lingers| *lingers);
        assert_eq!(desk.harm(), common.split(' ').chain(more.split_whitespace()).collect());
    }
}

/// The first version has no right to move a file between folders, which shows that it is in force.
#[test]
fn the_kernel_really_seems_older() {
    for (landlock, result) in [("1", "wrong"), ("3", "pass")] {
        let class = Class::new();
        class.write(
            "a.c",
            starting_with(r#"if (!fopen("a", "w") || rename("a", "../a")) return 0;"#),
        );
        let run = Machine::of(Marker::Ordinary, landlock)
            .grade(&class, &["--json", "--cases", "1", "a.c"]);
        assert_eq!(programs(&run)[0]["result"], result);
    }
}

/// Landlock's own rules let these through for a file that can be read.
fn files_that_can_be_read_cannot_be_emptied(marker: Marker) {
    let machine = Machine::of(marker, "1");
    let desk = Desk::new(machine);
    desk.class.write("rubric.toml", "confinement.readable = ['home']");
    let mut command =
        machine.command(&desk.class, &["--rubric", "rubric.toml", "--cases", "1", "squares.c"]);
    assert_eq!(desk.class.finish(command.env("HOME", "/nonexistent")).code, 0);
    desk.assert_unharmed(machine);
}

fn a_compiler_that_runs_the_students_code_is_confined_too(marker: Marker) {
    let machine = Machine::of(marker, "1");
    let desk = Desk::new(machine);
    let tolerant = "['sh', '-c', 'python3 $0; true', '{source}']";
    desk.class.write("rubric.toml", format!("languages.python.compile = {tolerant}"));
    let run =
        machine.grade(&desk.class, &["--rubric", "rubric.toml", "--cases", "1", "squares.py"]);
    assert_eq!(run.code, 0, "{run:?}");
    desk.assert_unharmed(machine);
}

for_each_marker!(
    the_guards_hold_with_the_first_landlock,
    the_guards_hold_with_the_third_landlock,
    the_guards_hold_with_this_kernels_landlock,
    with_no_landlock_nothing_else_runs,
    a_landlock_that_enforces_nothing_is_found_out,
    files_that_can_be_read_cannot_be_emptied,
    a_compiler_that_runs_the_students_code_is_confined_too,
);
