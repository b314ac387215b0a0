//! From the mouse's buttons and moves to what they mean.

use x11rb::protocol::xproto::{ButtonPressEvent, KeyButMask, MotionNotifyEvent};

use crate::input::{Event, Gesture};

const LEFT: u8 = 1;
const RIGHT: u8 = 3;

pub fn pressed(click: &ButtonPressEvent) -> Option<Event> {
    let at = (click.event_x.into(), click.event_y.into());
    let gesture = match click.detail {
        LEFT if click.state.intersects(KeyButMask::SHIFT | KeyButMask::CONTROL) => {
            Gesture::ShiftClick
        }
        LEFT => return Some(Event::Click { at }),
        RIGHT => Gesture::RightClick,
        _ => return None,
    };
    Some(Event::Gesture { gesture, at })
}

/// Of a run of moves only the last matters, but a drag is all of its path.
pub fn moved(motion: &MotionNotifyEvent, events: &mut Vec<Event>) {
    let at = (motion.event_x.into(), motion.event_y.into());
    events.pop_if(|last| matches!(last, Event::Pointer(_)));
    events.push(match motion.state.contains(KeyButMask::BUTTON1) {
        true => Event::Gesture { gesture: Gesture::Drag, at },
        false => Event::Pointer(Some(at)),
    });
}
