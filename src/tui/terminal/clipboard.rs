//! Asking the terminal to put text on the clipboard. There is no way to learn whether it did.

use std::{
    env,
    io::{self, Write},
    process::{Command, Stdio},
    thread,
};

use data_encoding::BASE64;

/// The most bytes in one device control string. GNU screen drops a longer one.
const SCREEN_PIECE: usize = 76;

pub(crate) fn copy(text: String) {
    let request = request(&text, env::var_os("STY").is_some());
    let _ = io::stdout().write_all(&request).and_then(|()| io::stdout().flush());
    // By default tmux drops that request, but it does pass its own buffers on to the terminal.
    if env::var_os("TMUX").is_some() {
        let _ = thread::Builder::new().name("copying".into()).spawn(move || {
            let mut tmux = Command::new("tmux");
            tmux.args(["set-buffer", "-w", "--", &text]);
            tmux.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status()
        });
    }
}

/// OSC 52. GNU screen hands on to the terminal only what is wrapped in device control strings.
fn request(text: &str, in_screen: bool) -> Vec<u8> {
    // Inside screen's wrapping, the usual terminator would end the wrapping itself.
    let end = if in_screen { "\x07" } else { "\x1b\\" };
    let request = format!("\x1b]52;c;{}{end}", BASE64.encode(text.as_bytes())).into_bytes();
    let wrapped = |piece: &[u8]| [&b"\x1bP"[..], piece, b"\x1b\\"].concat();
    if in_screen { request.chunks(SCREEN_PIECE).flat_map(wrapped).collect() } else { request }
}

#[cfg(test)]
mod tests {
    #[test]
    fn under_screen_the_request_is_wrapped() {
        assert_eq!(super::request("hi", false), b"\x1b]52;c;aGk=\x1b\\");
        assert_eq!(super::request("hi", true), b"\x1bP\x1b]52;c;aGk=\x07\x1b\\");
    }
}
