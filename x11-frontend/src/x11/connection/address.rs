//! Reading DISPLAY. x11rb's own reader loses XQuartz's socket path and refuses `unix:1`.

use crate::platform;

const FIRST_PORT: u16 = 6000;

#[derive(Debug, PartialEq, Eq)]
pub enum Route {
    Socket(String),
    Tcp(String, u16),
}

/// Where a display is.
#[derive(Debug, PartialEq, Eq)]
pub struct Address {
    /// The ways there, to be tried in order.
    pub routes: Vec<Route>,
    pub display: u16,
    pub screen: usize,
}

impl Address {
    /// Reads `[PROTOCOL/][HOST]:DISPLAY[.SCREEN]` or a socket's path.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.strip_prefix("unix:").filter(|path| path.starts_with('/')).unwrap_or(text);
        let Some((host, numbers)) = text.rsplit_once(':') else {
            let display = text.rsplit_once("/X").and_then(|(_, number)| number.parse().ok());
            let routes = vec![Route::Socket(text.into())];
            return text.starts_with('/').then_some(Self {
                routes,
                display: display.unwrap_or(0),
                screen: 0,
            });
        };
        let (display, screen) = numbers.split_once('.').unwrap_or((numbers, "0"));
        let (display, screen): (u16, _) = (display.parse().ok()?, screen.parse().ok()?);
        let local = Route::Socket(platform::server_socket(display));
        let tcp = |host: &str| Some(Route::Tcp(host.into(), FIRST_PORT.checked_add(display)?));
        let routes = match host.split_once('/').unwrap_or(("", host)) {
            // The display's number is part of the name of XQuartz's socket.
            _ if host.starts_with('/') => {
                vec![Route::Socket(format!("{host}:{display}")), Route::Socket(host.into())]
            }
            ("unix", _) | ("", "unix") => vec![local],
            ("", "") => [local].into_iter().chain(tcp("localhost")).collect(),
            (_, "") => vec![tcp("localhost")?],
            (_, host) => vec![tcp(host.trim_matches(['[', ']']))?],
        };
        Some(Self { routes, display, screen })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_finds_its_server() {
        let socket = |path: &str| Route::Socket(path.into());
        let tcp = |host: &str, port| Route::Tcp(host.into(), port);
        let cases = [
            (":1", socket("/tmp/.X11-unix/X1"), 1, 0),
            (":60000", socket("/tmp/.X11-unix/X60000"), 60000, 0),
            ("unix:2.1", socket("/tmp/.X11-unix/X2"), 2, 1),
            ("/tmp/launchd.X/org.xquartz:0", socket("/tmp/launchd.X/org.xquartz:0"), 0, 0),
            ("/tmp/.X11-unix/X7", socket("/tmp/.X11-unix/X7"), 7, 0),
            ("127.0.0.1:0", tcp("127.0.0.1", 6000), 0, 0),
            ("localhost:10.0", tcp("localhost", 6010), 10, 0),
            ("tcp/[::1]:3", tcp("::1", 6003), 3, 0),
        ];
        for (text, route, display, screen) in cases {
            let address = Address::parse(text).unwrap();
            assert_eq!(
                (&address.routes[0], address.display, address.screen),
                (&route, display, screen)
            );
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["0", ":", ":x", "localhost:60000", ":99999999999", ":1.x"] {
            assert_eq!(Address::parse(text), None, "{text}");
        }
    }
}
