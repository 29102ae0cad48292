//! Being one program among others.

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use mark4::{Code, Rules};

use crate::program::{MARK4, MM};

fn spawn(program: &str, line: &str, out: impl Into<Stdio>) -> Child {
    let mut command = Command::new(program);
    command.args(line.split_whitespace()).stdin(Stdio::piped()).stderr(Stdio::piped());
    command.stdout(out).spawn().unwrap()
}

#[test]
fn another_program_rates_mms_guesses_line_by_line() {
    let target = Code::new(Rules::SUPER, &[7, 0, 7, 3, 1]).unwrap();
    let mut mm = spawn(MM, "--strategy random 5 8", Stdio::piped());
    let mut ratings = mm.stdin.take().unwrap();
    let mut last = None;
    for (line, number) in BufReader::new(mm.stdout.take().unwrap()).lines().zip(1..) {
        let line = line.unwrap();
        let Some(guess) = line.strip_prefix(&format!("Guess {number}: ")) else {
            assert!(line.starts_with(&format!("Solved in {} guess", number - 1)), "{line}");
            break;
        };
        let symbols: Vec<u8> = guess.split(' ').map(|word| word.parse().unwrap()).collect();
        let score = last.insert(Code::new(Rules::SUPER, &symbols).unwrap()).score(target);
        writeln!(ratings, "{} {}", score.black(), score.white()).unwrap();
    }
    assert_eq!((last, mm.wait().unwrap().code()), (Some(target), Some(0)));
}

#[test]
fn output_that_nobody_reads_ends_quietly() {
    for (program, line) in [
        (MARK4, "solve --list"),
        (MARK4, "solve --json"),
        (MARK4, "tournament --rules 2x2"),
        (MARK4, "tournament --rules 2x2 --json"),
        (MARK4, "optimize --rules 2x2"),
        (MARK4, "completions zsh"),
        (MARK4, "man"),
        (MARK4, "--help"),
        (MM, "-a 2 2"),
        (MM, "4 6 0 0 1 1"),
    ] {
        // As after `head` has left: the reading end is closed before the first write.
        let (_, unread) = io::pipe().unwrap();
        let output = spawn(program, line, unread).wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{line}");
    }
}

#[test]
fn endless_input_is_refused_without_waiting_for_its_end() {
    for (program, line, byte, limit) in [
        (MM, "-H", b'1', "at most 4096 characters"),
        (MARK4, "solve -", b'1', "at most 4096 characters"),
        (MARK4, "solve -", b'\n', "at most 10000 lines"),
        (MARK4, "tournament --tree -", b'1', "at most 128 MiB"),
    ] {
        let mut child = spawn(program, line, Stdio::null());
        let mut input = child.stdin.take().unwrap();
        let hung_up = (0..1 << 12).any(|_| input.write_all(&[byte; 1 << 16]).is_err());
        drop(input);
        assert!(hung_up, "{line} took all of 256 MiB");
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(limit), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for (program, line) in [(MARK4, "solve"), (MARK4, "--help"), (MARK4, "solve -h"), (MM, "-V")] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = spawn(program, line, full).wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{line}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(": cannot write the output"));
    }
}
