//! One manche within a match.

use super::point::Point;
use super::rule::{BLACK, Rule};
use super::score::Score;
use super::sheet::{IllegalMove, Sheet};
use super::swap2::Phase;
use super::window::Window;
use crate::game::{BoardStart, Colour, Colours, Rules, Seat, Status, Team};
use crate::games::gomoku::Options;
use crate::record::{Details, Stream};

/// Two computers could block each other for ever on a growing sheet, so their manche is drawn after this many moves.
const DEMO_MOVES: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Mark(Point),
    /// A mark on a forbidden point, which loses. Other programs' games may end so.
    Foul(Point),
    /// The choice of a colour, in swap2.
    Choice(Colour),
}

impl Move {
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Mark(point) | Self::Foul(point) => Some(point),
            Self::Choice(_) => None,
        }
    }
}

/// A seat has made a move.
#[derive(Clone)]
pub(crate) struct Event {
    pub seat: Seat,
    pub step: Move,
}

pub(crate) enum Illegal {
    Point(Point, IllegalMove),
    /// The point of a [`Move::Foul`] is not forbidden.
    NoFoul(Point),
    /// It is too early or too late to choose a colour.
    NoChoice,
    MustChoose,
    Over,
}

#[derive(Clone)]
pub(crate) struct Gomoku {
    /// The match's options, with its setup only if this manche began from it.
    pub options: Options,
    /// The score before this manche.
    earlier: Score,
    pub sheet: Sheet,
    /// The seat that has made the first move, or will.
    pub opener: Seat,
    /// Until swap2 has settled them, the opener stands for black.
    pub colours: Colours,
    /// The marks that came before the choice of a colour, once it is made.
    chosen_after: Option<usize>,
    /// The visible part of the sheet, which scrolls to follow the moves.
    pub window: Window,
    has_resigned: Option<Team>,
}

impl Gomoku {
    /// The score, this manche included.
    pub fn score(&self) -> Score {
        self.winner().map_or(self.earlier, |team| self.earlier.after_win(team, self.options.format))
    }

    pub fn match_winner(&self) -> Option<Team> {
        self.score().match_winner(self.options.format)
    }

    pub fn phase(&self) -> Phase {
        let is_settled = !self.options.has_swap2 || self.chosen_after.is_some();
        if is_settled { Phase::Play } else { Phase::of(self.sheet.moves().len()) }
    }

    /// The marks that were played, each after the number of its move. The choice of a colour has a number too.
    pub fn numbered_moves(&self) -> impl DoubleEndedIterator<Item = (usize, Point)> {
        let number = |index: usize| index + 1 + usize::from(self.chosen_after.is_some_and(|it| it <= index));
        self.sheet.moves().iter().enumerate().map(move |(index, &point)| (number(index), point))
    }

    fn choose(&mut self, seat: Seat, colour: Colour) -> Result<(), Illegal> {
        if !self.phase().allows_choice() {
            return Err(Illegal::NoChoice);
        }
        self.colours = Colours::giving(seat, colour);
        self.chosen_after = Some(self.sheet.moves().len());
        Ok(())
    }

    fn mark(&mut self, point: Point, is_foul: bool) -> Result<(), Illegal> {
        let played = match is_foul {
            _ if self.phase() == Phase::LastChoice => return Err(Illegal::MustChoose),
            true if self.sheet.is_playable(point) => return Err(Illegal::NoFoul(point)),
            true => self.sheet.play_or_lose(point),
            false => self.sheet.play(point),
        };
        played.map_err(|illegal| Illegal::Point(point, illegal))?;
        let area = self.sheet.area();
        self.window = self.window.following(point, area);
        if let Some((from, to)) = self.sheet.winning_line() {
            self.window = self.window.following(from, area).following(to, area);
        }
        Ok(())
    }
}

impl Rules for Gomoku {
    type Options = Options;
    type Start = BoardStart;
    type Standing = Score;
    type Move = Move;
    type Events = Event;
    type Illegal = Illegal;

    fn begin(options: &Options, &earlier: &Score, &BoardStart { starter, is_set_up }: &BoardStart) -> Self {
        let setup = options.setup.clone().filter(|_| is_set_up);
        let opener = Colours::USUAL.seat(starter);
        // In renju and swap2 black begins, so the colours change seats with each manche.
        let is_black_first = (options.rule == Rule::Renju || options.has_swap2) && setup.is_none();
        let starter = if is_black_first { BLACK } else { starter };
        let sheet = setup.as_ref().and_then(|setup| options.empty_sheet(starter).set_up(setup).ok());
        let sheet = sheet.unwrap_or_else(|| options.empty_sheet(starter));
        // The window has the size of the empty sheet, and then moves to the marks.
        let follow = |window: Window, &point| window.following(point, sheet.area());
        let window = sheet.marked().iter().fold(Window::on(options.empty_sheet(starter).area()), follow);
        let options = Options { setup, ..*options };
        let colours = Colours::giving(opener, starter);
        Self { options, earlier, window, sheet, opener, colours, chosen_after: None, has_resigned: None }
    }

    fn play(&mut self, step: Move) -> Result<Event, Illegal> {
        let seat = self.turn().ok_or(Illegal::Over)?;
        match step {
            Move::Mark(point) => self.mark(point, false),
            Move::Foul(point) => self.mark(point, true),
            Move::Choice(colour) => self.choose(seat, colour),
        }?;
        Ok(Event { seat, step })
    }

    fn resign(&mut self, loser: Team) {
        self.has_resigned = Some(loser);
    }

    fn standing(&self) -> Score {
        self.score().carried(self.options.format)
    }

    fn deal_next(&self, _: &mut Stream) -> BoardStart {
        BoardStart::empty(Colours::USUAL.colour(self.opener).other())
    }
}

impl Status for Gomoku {
    fn turn(&self) -> Option<Seat> {
        if self.has_resigned.is_some() || (self.options.is_demo && self.sheet.moves().len() >= DEMO_MOVES) {
            return None;
        }
        self.sheet.turn().map(|colour| self.phase().seat(self.opener).unwrap_or(self.colours.seat(colour)))
    }

    fn winner(&self) -> Option<Team> {
        self.sheet.winner().map(|colour| self.colours.team(colour)).or(self.has_resigned.map(Team::other))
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
