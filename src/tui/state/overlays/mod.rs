//! The pages that open over the panes. Each is a struct in a file of its own, a variant of
//! [`Content`] and of [`Page`], and a view in `view/overlays/`.

mod challenge;
mod menu;
mod options;
mod reasoning;
mod review;
mod share;
mod statistics;

pub(in crate::tui) use challenge::ChallengeEntry;
pub(in crate::tui) use menu::{Menu, WAYS};
pub(in crate::tui) use options::{Alternative, OptionRow, Options};
pub(in crate::tui) use review::ReviewPage;
pub(in crate::tui) use share::{Share, Shared};
pub(in crate::tui) use statistics::StatisticsPage;

use super::{App, Objection};
use crate::{
    game::{Inquiry, Reasoning, Thinker},
    tui::command::{Command, Direction, Edit, Page},
};

#[derive(Debug)]
pub(in crate::tui) struct Overlay {
    page: Page,
    pub(in crate::tui) content: Content,
    /// How many of the first lines are scrolled out of sight.
    pub(in crate::tui) scrolled: usize,
}

#[derive(Debug)]
pub(in crate::tui) enum Content {
    Menu(Menu),
    Challenge(ChallengeEntry),
    Options(Options),
    Review(Box<ReviewPage>),
    Reasoning(Reasoning),
    Share(Share),
    Statistics(StatisticsPage),
    Help,
}

/// What a page has done with a command.
enum Reply {
    Taken,
    /// The page shows something else now, from its top.
    Turned,
    /// The page closes.
    Finished,
    /// It gets the meaning that it has on every page, such as scrolling or closing.
    Passed,
}

impl Overlay {
    pub(super) fn open(app: &mut App, page: Page) -> Result<Self, Objection> {
        let content = match page {
            Page::Menu => Content::Menu(Menu::new(app)),
            Page::Challenge => Content::Challenge(ChallengeEntry::new(app)),
            Page::Options => Content::Options(Options::new(app)),
            Page::Review => review::open(app)?,
            Page::Share => Content::Share(Share::new(app)?),
            Page::Statistics => Content::Statistics(StatisticsPage::new(app)),
            Page::Help => Content::Help,
        };
        Ok(Self { page, content, scrolled: 0 })
    }

    pub(super) fn takes_text(&self) -> bool {
        self.page == Page::Challenge
    }

    pub(super) fn shows_statistics(&self) -> bool {
        self.page == Page::Statistics
    }

    pub(super) fn think(&mut self, inquiry: &mut Inquiry) {
        match &mut self.content {
            Content::Review(page) => page.think(inquiry),
            Content::Reasoning(reasoning) => reasoning.think(inquiry),
            _ => {}
        }
    }

    fn command(&mut self, app: &mut App, command: Command) -> Result<Reply, Objection> {
        let reply = match &mut self.content {
            Content::Menu(menu) => menu.command(app, command)?,
            Content::Challenge(entry) => entry.command(app, command)?,
            Content::Options(options) => options.command(app, command)?,
            Content::Share(share) => share.command(command),
            Content::Statistics(statistics) => statistics.command(app, command),
            Content::Review(page) => page.command(app, command)?,
            Content::Reasoning(open) => reasoning::command(open, command),
            Content::Help => Reply::Passed,
        };
        if let Reply::Turned = reply {
            self.scrolled = 0;
        }
        let Reply::Passed = reply else { return Ok(reply) };
        let extent = app.drawn.overlay;
        let lines = match command {
            Command::Escape | Command::Enter => return Ok(Reply::Finished),
            Command::Open(page) if page == self.page => return Ok(Reply::Finished),
            Command::Open(_) => return Ok(Reply::Passed),
            Command::Arrow(Direction::Up) => -1,
            Command::Arrow(Direction::Down) => 1,
            Command::Scroll(_, rows) => -rows,
            Command::PageUp => -(extent.page() as isize),
            Command::PageDown => extent.page() as isize,
            Command::Edit(Edit::Home) => isize::MIN,
            Command::Edit(Edit::End) => isize::MAX,
            _ => return Err("Esc goes back to the game".into()),
        };
        self.scrolled = extent.scroll(self.scrolled, lines);
        Ok(Reply::Taken)
    }

    fn close(self, app: &mut App) -> Result<(), Objection> {
        if let Content::Options(options) = self.content { options.close(app) } else { Ok(()) }
    }
}

impl App {
    pub(super) fn command_overlay(&mut self, command: Command) -> Result<(), Objection> {
        let Some(mut overlay) = self.overlay.take() else { return Ok(()) };
        match (overlay.command(self, command), command) {
            (Ok(Reply::Passed), Command::Open(page)) => {
                overlay.close(self)?;
                self.overlay = Some(Overlay::open(self, page)?);
                Ok(())
            }
            (Ok(Reply::Finished), _) => overlay.close(self),
            (reply, _) => {
                self.overlay = Some(overlay);
                reply.map(drop)
            }
        }
    }

    pub(super) fn paste_in_overlay(&mut self, text: &str) -> Result<(), Objection> {
        match self.overlay.as_mut().map(|overlay| &mut overlay.content) {
            Some(Content::Challenge(entry)) => entry.paste(text),
            Some(Content::Review(page)) => page.paste(&self.alphabet, text),
            _ => Err("There is no field here to paste into".into()),
        }
    }

    /// Brings a page up to date with the game.
    pub(super) fn refresh_overlay(&mut self) {
        let Some(mut overlay) = self.overlay.take() else { return };
        if let Content::Share(share) = &mut overlay.content {
            share.refresh(self);
        }
        self.overlay = Some(overlay);
    }
}

/// The line that a command goes to, in a list of `lines` that wraps round.
fn line_after(command: Command, line: usize, lines: usize) -> Option<usize> {
    match command {
        Command::Arrow(Direction::Up) | Command::PreviousField | Command::Scroll(_, 1..) => {
            Some((line + lines - 1) % lines)
        }
        Command::Arrow(Direction::Down) | Command::NextField | Command::Scroll(..) => {
            Some((line + 1) % lines)
        }
        _ => None,
    }
}
