//! Where the sound server and its cookie are, by the rules of libpulse (its `client-conf.c` and
//! `context.c`), so that the game is heard wherever `pactl` connects.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const USUAL_PORT: u16 = 4713;
const SYSTEM_SOCKET: &str = "/var/run/pulse/native";
/// On Linux, and on the BSDs.
const SYSTEM_FILES: [&str; 2] = ["/etc/pulse/client.conf", "/usr/local/etc/pulse/client.conf"];
const MACHINE_IDS: [&str; 2] = ["/etc/machine-id", "/var/lib/dbus/machine-id"];
/// Files that include each other are followed only this far.
const MOST_INCLUDES: usize = 4;

/// Where a server listens.
#[derive(Debug, PartialEq)]
pub enum Address {
    Path(PathBuf),
    Host(String, u16),
}

pub struct Config {
    variables: BTreeMap<String, String>,
    /// Those of client.conf.
    settings: BTreeMap<String, String>,
    machine_id: String,
}

impl Config {
    pub fn read() -> Self {
        let variables = std::env::vars_os()
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
        let id = MACHINE_IDS.iter().find_map(|path| fs::read_to_string(path).ok());
        let id = id.map_or_else(|| whoami::hostname().unwrap_or_default(), |id| id.trim().into());
        Self::new(variables.collect(), id)
    }

    fn new(mut variables: BTreeMap<String, String>, machine_id: String) -> Self {
        variables.retain(|_, value| !value.is_empty());
        let mut config = Self { variables, settings: BTreeMap::new(), machine_id };
        if let Some(file) = config.files().into_iter().find(|file| file.is_file()) {
            let entries = fs::read_dir(format!("{}.d", file.display())).into_iter().flatten();
            let mut drop_ins = Vec::from_iter(entries.flatten().map(|entry| entry.path()));
            drop_ins.retain(|path| path.extension() == Some("conf".as_ref()));
            drop_ins.sort();
            [file].iter().chain(&drop_ins).for_each(|file| config.load(file, MOST_INCLUDES));
        }
        config
    }

    /// The places of client.conf. Only the first that exists is read, with its own drop-ins.
    fn files(&self) -> Vec<PathBuf> {
        if let Some(named) = self.variables.get("PULSE_CLIENTCONFIG") {
            return vec![named.into()];
        }
        let own = match self.under("PULSE_CONFIG_PATH", "client.conf") {
            Some(named) => vec![Some(named)],
            None => [".pulse/client.conf", ".config/pulse/client.conf"]
                .map(|name| self.under("HOME", name))
                .into(),
        };
        own.into_iter().flatten().chain(SYSTEM_FILES.map(PathBuf::from)).collect()
    }

    fn load(&mut self, file: &Path, includes_left: usize) {
        for line in String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).lines() {
            let line = line.split(['#', ';']).next().unwrap_or_default().trim();
            if let Some(other) = line.strip_prefix(".include ").filter(|_| includes_left > 0) {
                self.load(&file.with_file_name(other.trim()), includes_left - 1);
            } else if let Some((name, value)) = line.split_once('=') {
                self.settings.insert(name.trim().into(), value.trim().into());
            }
        }
        // An empty value takes back an earlier one.
        self.settings.retain(|_, value| !value.is_empty());
    }

    /// The servers to try, in order: those that are named, or else the user's and the system's.
    pub fn servers(&self) -> Vec<Address> {
        if let Some(named) =
            self.variables.get("PULSE_SERVER").or(self.settings.get("default-server"))
        {
            return named.split_whitespace().filter_map(|server| self.address(server)).collect();
        }
        let link = format!("{}-runtime/native", self.machine_id);
        let sockets = [
            self.under("PULSE_RUNTIME_PATH", "native"),
            self.under("XDG_RUNTIME_DIR", "pulse/native"),
            self.under("HOME", ".pulse").map(|folder| folder.join(&link)),
            self.own_folder().map(|folder| folder.join(&link)),
            Some(SYSTEM_SOCKET.into()),
        ];
        sockets.into_iter().flatten().map(Address::Path).collect()
    }

    /// Whether the sound may come out of another machine. A socket in PULSE_SERVER can be a
    /// forwarded one, while one in client.conf is how this machine plays its own sound.
    pub fn may_be_remote(&self) -> bool {
        self.variables.contains_key("PULSE_SERVER")
            || self.servers().iter().any(|server| matches!(server, Address::Host(..)))
    }

    /// The places of the cookie, in order.
    pub fn cookies(&self) -> Vec<PathBuf> {
        let named = [self.variables.get("PULSE_COOKIE"), self.settings.get("cookie-file")];
        let folder = self.own_folder().unwrap_or_default();
        let names = named.into_iter().flatten().map(String::as_str).chain(["cookie"]);
        names.map(|name| folder.join(name)).chain(self.under("HOME", ".pulse-cookie")).collect()
    }

    /// Reads a path, or a host with or without a port. None if it is for another machine, whose id
    /// then comes first, in braces.
    fn address(&self, mut server: &str) -> Option<Address> {
        if server.starts_with('{') {
            server = server.strip_prefix(&format!("{{{}}}", self.machine_id))?;
        }
        if let Some(path) =
            server.strip_prefix("unix:").or(server.starts_with('/').then_some(server))
        {
            return Some(Address::Path(path.into()));
        }
        let kinds = ["tcp:", "tcp4:", "tcp6:"];
        let place = kinds.iter().find_map(|kind| server.strip_prefix(kind)).unwrap_or(server);
        let with_port =
            place.rsplit_once(':').and_then(|(host, port)| Some((host, port.parse().ok()?)));
        let (host, port) = with_port.unwrap_or((place, USUAL_PORT));
        Some(Address::Host(host.trim_matches(['[', ']']).into(), port))
    }

    fn own_folder(&self) -> Option<PathBuf> {
        self.under("XDG_CONFIG_HOME", "pulse").or(self.under("HOME", ".config/pulse"))
    }

    fn under(&self, variable: &str, name: &str) -> Option<PathBuf> {
        Some(Path::new(self.variables.get(variable)?).join(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With these files in HOME. In a variable, `~` is that folder.
    fn config(variables: &[(&str, &str)], files: &[(&str, &str)]) -> Config {
        let home = tempfile::tempdir().unwrap();
        // The empty one keeps the system's own file out of the test.
        for (name, text) in [(".config/pulse/client.conf", "")].iter().chain(files) {
            fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
            fs::write(home.path().join(name), text).unwrap();
        }
        let variables = [("HOME", "~")].iter().chain(variables);
        let expand = |value: &str| value.replace('~', home.path().to_str().unwrap());
        Config::new(
            variables.map(|(name, it)| (name.to_string(), expand(it))).collect(),
            "0a1b".into(),
        )
    }

    fn path(name: &str) -> Address {
        Address::Path(name.into())
    }

    #[test]
    fn a_server_is_read_in_each_form_that_pulseaudio_takes() {
        for (server, wanted) in [
            ("unix:/run/pulse", path("/run/pulse")),
            ("{0a1b}unix:/run/pulse", path("/run/pulse")),
            ("{ffff}unix:/other /run/pulse", path("/run/pulse")),
            ("tcp:localhost:24713", Address::Host("localhost".into(), 24713)),
            ("localhost", Address::Host("localhost".into(), USUAL_PORT)),
            ("tcp6:[::1]:7", Address::Host("::1".into(), 7)),
            ("tcp6:[::1]", Address::Host("::1".into(), USUAL_PORT)),
        ] {
            assert_eq!(config(&[("PULSE_SERVER", server)], &[]).servers(), [wanted]);
        }
    }

    #[test]
    fn the_variable_beats_a_drop_in_which_beats_its_file() {
        let file =
            (".config/pulse/client.conf", "; default-server = /no\n default-server = /file # !");
        let later = (".config/pulse/client.conf.d/20.conf", "default-server=/later\r\n");
        let earlier = (".config/pulse/client.conf.d/10.conf", "default-server = /earlier");
        let backup = (".config/pulse/client.conf.d/30.conf~", "default-server = /backup");
        let old = (".pulse/client.conf", ".include client.conf\n.include ../more");
        let more = ("more", "default-server = /more");
        for (variables, files, wanted) in [
            (&[][..], &[file][..], "/file"),
            (&[], &[file, later, earlier, backup], "/later"),
            (&[], &[file, later, old, more], "/more"),
            (&[("PULSE_CLIENTCONFIG", "~/more")], &[file, more], "/more"),
            (&[("PULSE_CONFIG_PATH", "~/.pulse")], &[file, old, more], "/more"),
            (&[("PULSE_SERVER", "/variable")], &[file, later], "/variable"),
        ] {
            assert_eq!(config(variables, files).servers(), [path(wanted)]);
        }
    }

    #[test]
    fn with_no_server_named_the_user_s_own_come_before_the_system_s() {
        let config = config(&[("PULSE_RUNTIME_PATH", "/a"), ("XDG_RUNTIME_DIR", "/b")], &[]);
        let servers = config.servers();
        assert_eq!(servers[..2], [path("/a/native"), path("/b/pulse/native")]);
        assert_eq!((servers.last(), config.may_be_remote()), (Some(&path(SYSTEM_SOCKET)), false));
    }

    #[test]
    fn client_conf_can_name_a_remote_server_and_its_cookie() {
        let file =
            (".config/pulse/client.conf", "default-server = desk\ncookie-file = desk-cookie");
        let config = config(&[("XDG_CONFIG_HOME", "/c")], &[file]);
        assert!(config.may_be_remote());
        assert_eq!(
            config.cookies()[..2],
            ["/c/pulse/desk-cookie", "/c/pulse/cookie"].map(Path::new)
        );
    }
}
