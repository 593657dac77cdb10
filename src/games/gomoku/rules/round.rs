//! One manche within a match.

use super::point::Point;
use super::score::Score;
use super::sheet::{IllegalMove, Sheet};
use super::window::Window;
use crate::game::{BoardStart, Colour, Colours, Played, Rules, Seat, Status, Team};
use crate::games::gomoku::Options;
use crate::record::{Details, Stream};

/// Two computers could block each other for ever on a growing sheet, so their manche is drawn after this many moves.
const DEMO_MOVES: usize = 400;

#[derive(Clone)]
pub(crate) struct Gomoku {
    /// The match's options, with its setup only if this manche began from it.
    pub options: Options,
    /// The score before this manche.
    earlier: Score,
    pub sheet: Sheet,
    pub colours: Colours,
    /// The visible part of the sheet, which scrolls to follow the moves.
    pub window: Window,
    has_resigned: Option<Colour>,
}

impl Gomoku {
    /// The score, this manche included.
    pub fn score(&self) -> Score {
        self.winner().map_or(self.earlier, |team| self.earlier.after_win(team, self.options.format))
    }

    pub fn match_winner(&self) -> Option<Team> {
        self.score().match_winner(self.options.format)
    }
}

impl Rules for Gomoku {
    type Options = Options;
    type Start = BoardStart;
    type Standing = Score;
    type Move = Point;
    type Events = Played<Point>;
    type Illegal = IllegalMove;

    fn begin(options: &Options, &earlier: &Score, &BoardStart { starter, is_set_up }: &BoardStart) -> Self {
        let setup = options.setup.clone().filter(|_| is_set_up);
        let sheet = setup.as_ref().and_then(|setup| options.empty_sheet(starter).set_up(setup).ok());
        let sheet = sheet.unwrap_or_else(|| options.empty_sheet(starter));
        // The window has the size of the empty sheet, and then moves to the marks.
        let follow = |window: Window, &point| window.following(point, sheet.area());
        let window = sheet.marked().iter().fold(Window::on(options.empty_sheet(starter).area()), follow);
        let options = Options { setup, ..*options };
        Self { options, earlier, window, sheet, colours: Colours::USUAL, has_resigned: None }
    }

    fn play(&mut self, point: Point) -> Result<Played<Point>, IllegalMove> {
        let seat = self.turn().ok_or(IllegalMove::Over)?;
        self.sheet.play(point)?;
        let area = self.sheet.area();
        self.window = self.window.following(point, area);
        if let Some((from, to)) = self.sheet.winning_line() {
            self.window = self.window.following(from, area).following(to, area);
        }
        Ok(Played { seat, step: point })
    }

    fn resign(&mut self, loser: Team) {
        self.has_resigned = Some(self.colours.colour(loser.first_seat()));
    }

    fn standing(&self) -> Score {
        self.score().carried(self.options.format)
    }

    fn deal_next(&self, _: &mut Stream) -> BoardStart {
        BoardStart::empty(self.sheet.starter().other())
    }
}

impl Status for Gomoku {
    fn turn(&self) -> Option<Seat> {
        if self.has_resigned.is_some() || (self.options.is_demo && self.sheet.moves().len() >= DEMO_MOVES) {
            return None;
        }
        self.sheet.turn().map(|colour| self.colours.seat(colour))
    }

    fn winner(&self) -> Option<Team> {
        self.sheet.winner().or(self.has_resigned.map(Colour::other)).map(|colour| self.colours.team(colour))
    }

    fn scores(&self) -> Vec<u32> {
        self.score().manches.into()
    }

    fn details(&self) -> Option<Details> {
        self.options.setup.is_none().then(Details::default)
    }

    fn allows_undo(&self) -> bool {
        false
    }

    fn overall_winner(&self) -> Option<Team> {
        self.match_winner()
    }

    fn ends_match(&self) -> bool {
        self.match_winner().is_some()
    }
}
