//! Strategy trees on disk.

use std::{
    ffi::OsString,
    fmt,
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use super::{Failure, failure::note};
use crate::{
    engine::{
        board::Rules,
        notation::{Alphabet, Symbols},
        tree::{Report, book},
        tree_file::{TREE_FILE_LIMIT, TreeFile},
    },
    store::{check_replaceable, replace_file},
};

const EXPECTED: &str = r#"a tree is JSON such as {"version":1,"rules":"1x2","tree":{"guess":"0","next":{"0,0":{"guess":"1"}}}}, and a solver can also play without one, by --program"#;

/// Where a tree is kept. The ending of the name gives the format.
#[derive(Clone, Debug, derive_more::From)]
#[from(OsString)]
pub(super) struct TreePath(PathBuf);

#[derive(Clone, Copy, PartialEq, Eq)]
enum TreeFormat {
    Json,
    Graphviz,
    Book,
}

impl TreePath {
    /// Reads the tree; the name `-` stands for standard input. `symbols` are for JSON that does not
    /// name its own.
    pub(super) fn load(&self, symbols: Option<&Symbols>) -> Result<TreeFile, Failure> {
        if self.format() == TreeFormat::Graphviz {
            return Err(self.failure("a Graphviz file is only for drawing").with_advice(EXPECTED));
        }
        let bytes = self.read().map_err(|error| self.failure(error))?;
        if bytes.len() > TREE_FILE_LIMIT {
            let limit = TREE_FILE_LIMIT >> 20;
            return Err(self.failure(format_args!("a tree's file has at most {limit} MiB")));
        }
        if self.format() == TreeFormat::Book {
            let (rules, tree) = book::decode(&bytes).map_err(|error| self.failure(error))?;
            return Ok(TreeFile { rules, alphabet: Alphabet::Standard, clues: Vec::new(), tree });
        }
        TreeFile::from_json(&bytes, symbols).map_err(|error| {
            if error.is_foreign {
                self.failure(error).with_advice(EXPECTED)
            } else {
                self.failure(error)
            }
        })
    }

    /// Checks that a tree could be saved here. `covers_board` says that the tree finds every target
    /// of its board, and `is_cut` that `--depth` was given.
    pub(super) fn check_writable(&self, covers_board: bool, is_cut: bool) -> Result<(), Failure> {
        if is_cut && self.format() != TreeFormat::Graphviz {
            return Err(Failure::about(
                "--depth",
                "only a drawing can be cut, so name a .dot file",
            ));
        }
        if self.format() == TreeFormat::Book && !covers_board {
            return Err(self.failure("a book covers a whole board, so it takes no clues or sample"));
        }
        if self.is_standard_input() {
            return Err(Failure::about("--save-tree", "name a file; the results take the output"));
        }
        check_replaceable(&self.0).map_err(|error| self.failure(error))?;
        let ending = self.0.extension().filter(|ending| !ending.eq_ignore_ascii_case("json"));
        if ending.is_some() && self.format() == TreeFormat::Json {
            note(format_args!(
                "mark4: {self} will hold JSON; for a picture, save a .dot file and give it to Graphviz's dot"
            ));
        }
        Ok(())
    }

    /// Replaces the file whole or not at all. A drawing counts the `games`, and is cut at `depth`.
    pub(super) fn save(
        &self,
        file: &TreeFile,
        games: &Report,
        depth: usize,
    ) -> Result<(), Failure> {
        replace_file(&self.0, |sink| self.write(file, games, depth, sink))
            .map_err(|error| self.failure(error))
    }

    pub(super) fn as_given(&self) -> String {
        self.0.display().to_string()
    }

    /// A complaint about the file.
    fn failure(&self, cause: impl fmt::Display) -> Failure {
        Failure::about(self, cause)
    }

    /// Whether this names `file`, which need not exist yet.
    pub(super) fn is(&self, file: &Path) -> bool {
        let full = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        full(&self.0).is_some_and(|path| Some(path) == full(file))
    }

    fn is_standard_input(&self) -> bool {
        self.0 == Path::new("-")
    }

    fn format(&self) -> TreeFormat {
        match self.0.extension() {
            Some(ending) if ending.eq_ignore_ascii_case("dot") => TreeFormat::Graphviz,
            Some(ending) if ending.eq_ignore_ascii_case("book") => TreeFormat::Book,
            _ => TreeFormat::Json,
        }
    }

    /// Reads the file, but stops one byte past the limit, since the input may be endless.
    fn read(&self) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if self.is_standard_input() {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.0)?)
        };
        let mut bytes = Vec::new();
        source.take(TREE_FILE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(
        &self,
        file: &TreeFile,
        games: &Report,
        depth: usize,
        sink: impl Write,
    ) -> io::Result<()> {
        let out = &mut BufWriter::new(sink);
        match self.format() {
            TreeFormat::Json => file.write_json(out)?,
            TreeFormat::Graphviz => file.write_dot(games, depth, out)?,
            TreeFormat::Book => {
                out.write_all(&book::encode(file.rules, &file.tree).map_err(io::Error::other)?)?;
            }
        }
        out.flush()
    }
}

/// Refuses a tree that was made for another board than `rules`.
pub(super) fn check_board(
    subject: impl fmt::Display,
    file: &TreeFile,
    rules: Rules,
) -> Result<(), Failure> {
    let cause = format!("the tree is for {}, not for {rules}", file.rules);
    if file.rules == rules { Ok(()) } else { Err(Failure::about(subject, cause)) }
}

impl fmt::Display for TreePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_standard_input() {
            f.write_str("standard input")
        } else {
            write!(f, "{}", self.0.display())
        }
    }
}
