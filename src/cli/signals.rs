//! Ctrl-C, SIGTERM, SIGQUIT and SIGHUP. Each ends a subcommand with status 128 plus the signal, at
//! once unless there is work to wind up.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

use crate::tui::is_ignored;

/// Whether a signal ends the process on the spot.
static EXITS: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
/// Whether SIGHUP ends the process on the spot. A closing terminal may send it twice, so a second
/// SIGHUP does not force an exit.
static HANGUP_EXITS: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
/// The signal that came during work, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub(super) fn handle() {
    register(SIGINT, &EXITS);
    register(SIGTERM, &EXITS);
    #[cfg(unix)]
    register(signal_hook::consts::SIGQUIT, &EXITS);
    #[cfg(unix)]
    register(signal_hook::consts::SIGHUP, &HANGUP_EXITS);
}

fn register(signal: i32, exits: &Arc<AtomicBool>) {
    // Without the handlers the signal still ends the process, only less tidily.
    if !is_ignored(signal)
        && flag::register_conditional_shutdown(signal, 128 + signal, exits.clone()).is_ok()
    {
        let _ = flag::register_usize(signal, RECEIVED.clone(), signal as usize);
    }
}

/// Until [`resume`], a signal is only noted.
pub(super) fn defer() {
    EXITS.store(false, SeqCst);
    HANGUP_EXITS.store(false, SeqCst);
}

pub(super) fn resume() {
    EXITS.store(true, SeqCst);
    HANGUP_EXITS.store(exit_status().is_none(), SeqCst);
}

/// The status to end with, if a signal was noted.
pub(super) fn exit_status() -> Option<u8> {
    Some(RECEIVED.load(SeqCst) as u8).filter(|&signal| signal > 0).map(|signal| 128 + signal)
}
