//! A value of a view's own command type, as the shell carries it without knowing the type.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

trait Value: Any + Debug {
    fn equals(&self, other: &ViewCommand) -> bool;
}

impl<T: Any + Debug + Eq> Value for T {
    fn equals(&self, other: &ViewCommand) -> bool {
        other.get() == Some(self)
    }
}

#[derive(Clone, Debug)]
pub struct ViewCommand(Rc<dyn Value>);

impl ViewCommand {
    pub fn new(command: impl Any + Debug + Eq) -> Self {
        Self(Rc::new(command))
    }

    /// The command, if it is a `T`.
    pub fn get<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The command, for the view that it is meant for.
    pub fn own<T: Any + Copy>(&self) -> T {
        *self.get().expect("a mode's keys give the commands of its own view")
    }
}

impl PartialEq for ViewCommand {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(other)
    }
}

impl Eq for ViewCommand {}
