//! Everything that wakes the event loop, and the threads that wait for it. They block for as long
//! as nothing happens, and end with the process.

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event::{self, Event, MouseEventKind};

#[cfg(unix)]
pub(super) use unix::listen_for_the_end;

use super::workers::Finished;

pub(super) enum Message {
    Terminal(Event),
    Finished(Box<Finished>),
    /// The process was stopped and has been continued.
    #[cfg(unix)]
    Continued,
    /// A signal says to end, or the terminal has gone.
    Ended,
}

pub(super) fn listen_for_input(sender: Sender<Message>) -> io::Result<()> {
    thread::Builder::new().name("input".into()).spawn(move || {
        while let Ok(event) = event::read() {
            let idle = matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
            if !idle && sender.send(Message::Terminal(event)).is_err() {
                return;
            }
        }
        let _ = sender.send(Message::Ended);
    })?;
    Ok(())
}

#[cfg(unix)]
mod unix {
    use rustix::{
        event::{PollFd, PollFlags, poll},
        io::{Errno, retry_on_intr},
    };
    use signal_hook::{
        consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ},
        iterator::Signals,
    };

    use super::{Message, Sender, io, thread};

    pub(in crate::tui) fn listen_for_the_end(sender: &Sender<Message>) -> io::Result<()> {
        let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
        let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
        thread::Builder::new().name("signals".into()).spawn(move || {
            for signal in signals.forever() {
                let _ = match signal {
                    SIGCONT => on_signal.send(Message::Continued),
                    // Caught, a limit on file size fails the write and does not end the game.
                    SIGXFSZ => Ok(()),
                    _ => on_signal.send(Message::Ended),
                };
            }
        })?;
        thread::Builder::new().name("hang-up".into()).spawn(move || {
            if wait_for_hang_up() == Ok(true) {
                let _ = on_hang_up.send(Message::Ended);
            }
        })?;
        Ok(())
    }

    /// A closed terminal does not always send SIGHUP, and crossterm spins on its end of file
    /// without a word. Gives false where terminals cannot be polled.
    fn wait_for_hang_up() -> Result<bool, Errno> {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        retry_on_intr(|| poll(&mut watched, None))?;
        Ok(watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR))
    }
}
