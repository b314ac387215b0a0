//! Copy and paste, through the CLIPBOARD selection.

use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt as _, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, SelectionRequestEvent, Timestamp, Window,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use crate::input::Event;
use crate::x11::connection::link::Link;
use crate::x11::{Atoms, Result};

const MAX_PASTE: u32 = 64 << 10;
const NO_TEXT: &str = "There is no text to paste.";
const TOO_LONG: &str = "The text is too long to paste: the limit is 64 KiB.";

/// A paste that comes in pieces (INCR), as an owner may choose at any size.
enum Transfer {
    Gathering(Vec<u8>),
    /// It is too long, but its owner may serve nobody else until it is through.
    Discarding,
}

pub struct Clipboard {
    window: Window,
    atoms: Atoms,
    copied: String,
    copied_at: Timestamp,
    transfer: Option<Transfer>,
}

impl Clipboard {
    pub fn new(window: Window, atoms: Atoms) -> Self {
        Self { window, atoms, copied: String::new(), copied_at: CURRENT_TIME, transfer: None }
    }

    /// `time` is that of the key or click that asked for it.
    pub fn copy(&mut self, connection: &Link, text: String, time: Timestamp) -> Result<()> {
        (self.copied, self.copied_at) = (text, time);
        connection.set_selection_owner(self.window, self.atoms.CLIPBOARD, time)?;
        Ok(())
    }

    /// Gives another program what we copied.
    pub fn serve(&self, connection: &Link, request: &SelectionRequestEvent) -> Result<()> {
        let &SelectionRequestEvent { requestor, selection, target, time, .. } = request;
        let property = if request.property == NONE { target } else { request.property };
        let property = if target == self.atoms.MULTIPLE {
            self.convert_each(connection, requestor, property)?
        } else {
            self.convert(connection, requestor, target, property)?
        };
        let response_type = SELECTION_NOTIFY_EVENT;
        let answer = SelectionNotifyEvent {
            response_type,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property,
        };
        connection.send_event(false, requestor, EventMask::NO_EVENT, answer)?;
        Ok(())
    }

    /// Puts one form of the text in a property, and gives that; or NONE if there is no such form.
    fn convert(&self, connection: &Link, to: Window, target: Atom, property: Atom) -> Result<Atom> {
        let Atoms { MULTIPLE, TARGETS, TIMESTAMP, UTF8_STRING, .. } = self.atoms;
        let (replace, string) = (PropMode::REPLACE, AtomEnum::STRING.into());
        if target == TARGETS {
            let targets = [TARGETS, MULTIPLE, TIMESTAMP, UTF8_STRING, string];
            connection.change_property32(replace, to, property, AtomEnum::ATOM, &targets)?;
        } else if target == TIMESTAMP {
            let time = [self.copied_at];
            connection.change_property32(replace, to, property, AtomEnum::INTEGER, &time)?;
        } else if target == UTF8_STRING || target == string {
            connection.change_property8(replace, to, property, target, self.copied.as_bytes())?;
        } else {
            return Ok(NONE);
        }
        Ok(property)
    }

    /// The same for each pair of a target and a property in the property `list`.
    fn convert_each(&self, connection: &Link, to: Window, list: Atom) -> Result<Atom> {
        let asked = connection.get_property(false, to, list, AtomEnum::ANY, 0, 256)?;
        let Some(asked) = asked.reply_unchecked()? else { return Ok(NONE) };
        let Some(mut pairs) = asked.value32().map(Vec::from_iter) else { return Ok(NONE) };
        for [target, property] in pairs.as_chunks_mut().0 {
            *property = self.convert(connection, to, *target, *property)?;
        }
        connection.change_property32(PropMode::REPLACE, to, list, asked.type_, &pairs)?;
        Ok(list)
    }

    /// Asks for the clipboard's text, which comes to [`receive`](Self::receive).
    pub fn paste(&mut self, connection: &Link) -> Result<()> {
        self.transfer = None;
        self.ask(connection, self.atoms.UTF8_STRING)
    }

    pub fn receive(
        &mut self,
        connection: &Link,
        answer: &SelectionNotifyEvent,
    ) -> Result<Option<Event>> {
        if answer.property == NONE && answer.target == self.atoms.UTF8_STRING {
            self.ask(connection, AtomEnum::STRING.into())?;
            return Ok(None);
        }
        let text = match self.take(connection, MAX_PASTE)? {
            Some((kind, _)) if kind == self.atoms.INCR => {
                self.transfer = Some(Transfer::Gathering(Vec::new()));
                return Ok(None);
            }
            Some((_, Some(bytes))) => decode(&bytes),
            Some((_, None)) => Err(TOO_LONG),
            None => Err(NO_TEXT),
        };
        Ok(Some(Event::Pasted(text)))
    }

    /// To be called when our CLIPBOARD property has a new value. An empty piece is the last.
    pub fn receive_piece(&mut self, connection: &Link) -> Result<Option<Event>> {
        let room = match &self.transfer {
            None => return Ok(None),
            Some(Transfer::Gathering(bytes)) => MAX_PASTE - bytes.len() as u32,
            Some(Transfer::Discarding) => 0,
        };
        let Some((_, piece)) = self.take(connection, room)? else { return Ok(None) };
        let (transfer, text) = match (self.transfer.take(), piece) {
            (Some(Transfer::Gathering(bytes)), Some(piece)) if piece.is_empty() => {
                (None, Some(decode(&bytes)))
            }
            (Some(Transfer::Gathering(bytes)), Some(piece)) => {
                (Some(Transfer::Gathering([bytes, piece].concat())), None)
            }
            (Some(Transfer::Gathering(_)), None) => {
                (Some(Transfer::Discarding), Some(Err(TOO_LONG)))
            }
            (_, Some(_)) => (None, None),
            (discarding, None) => (discarding, None),
        };
        self.transfer = transfer;
        Ok(text.map(Event::Pasted))
    }

    /// Reads and deletes the property that pastes come in, which tells their owner to go on.
    /// Gives its type, and its bytes unless there are more than `room`.
    fn take(&self, connection: &Link, room: u32) -> Result<Option<(Atom, Option<Vec<u8>>)>> {
        let (window, name) = (self.window, self.atoms.CLIPBOARD);
        let reply = connection.get_property(false, window, name, AtomEnum::ANY, 0, room / 4 + 1)?;
        let Some(reply) = reply.reply_unchecked()?.filter(|reply| reply.type_ != NONE) else {
            return Ok(None);
        };
        connection.delete_property(window, name)?;
        Ok(Some((reply.type_, Some(reply.value).filter(|bytes| bytes.len() <= room as usize))))
    }

    fn ask(&self, connection: &Link, target: Atom) -> Result<()> {
        let clipboard = self.atoms.CLIPBOARD;
        connection.convert_selection(self.window, clipboard, target, clipboard, CURRENT_TIME)?;
        Ok(())
    }
}

fn decode(bytes: &[u8]) -> std::result::Result<String, &'static str> {
    let text = squares_core::text::read(bytes, MAX_PASTE as usize).ok();
    text.filter(|text| !text.is_empty()).ok_or(NO_TEXT)
}
