//! Going over a round step by step, on a copy, while the match itself stays as it is.

use serde_json::{Value, json};

use super::playing::{Playing, Review};
use super::{Game, Scene, State, fields, spelled};
use crate::syntax::{Refusal, refuse};
use crate::text::{Lang, Role, Svg, Text, joined, say, tr};

/// How a game is reviewed and drawn.
pub(crate) trait Pictured: Game {
    /// Whether a review stops at this position.
    fn is_stop(&self) -> bool {
        true
    }
    /// The position in a review, with its moves numbered.
    fn show_step(&self, scene: &Scene<Self>, out: &mut Text);
    /// On a board: draws it with rings, and gives the points where each seat would win in one move.
    fn threats(&self, _out: &mut Text) -> Option<[Vec<Self::Move>; 2]> {
        None
    }
    fn picture(&self, scene: &Scene<Self>, lang: Lang) -> Svg;
    /// What the page needs beyond `state` to draw the position without knowing a rule, with a `status` in words.
    fn sight(&self, scene: &Scene<Self>, lang: Lang) -> Value;
}

pub(crate) trait Reviewing {
    /// Goes to the start of a round, given by its number, or of the current one.
    fn review(&mut self, round: Option<u64>) -> Result<(), Refusal>;
    /// The step being reviewed, and the last one.
    fn place(&self) -> Option<(usize, usize)>;
    fn go_to(&mut self, step: usize);
    fn leave_review(&mut self);
    fn show_review(&self, out: &mut Text);
    fn review_result(&self) -> State;
    fn threats(&self, out: &mut Text) -> Result<State, Refusal>;
    fn picture(&self, lang: Lang) -> Svg;
    /// The position on show, for the page.
    fn sight(&self, lang: Lang) -> Value;
}

impl<G: Game> Playing<G> {
    /// The position on show: the reviewed one, or the match's own.
    pub fn scene(&self) -> (&G, Scene<'_, G>) {
        let (round, game, moves) = match &self.review {
            Some(Review { round, stops, step, game }) => {
                (*round, game, &self.round(*round).2[..stops[*step]])
            }
            None => (self.past.len(), &self.game, &self.moves[..]),
        };
        let scene = Scene {
            table: &self.table,
            moves,
            viewer: self.table.viewer(self.game.turn()),
            is_open: round < self.past.len() || self.game.turn().is_none(),
            is_review: self.review.is_some(),
            round: self.number(round),
        };
        (game, scene)
    }

    /// The start of the round on show, with all its moves.
    pub fn whole_round(&self) -> (G, Scene<'_, G>) {
        let round = self.review.as_ref().map_or(self.past.len(), |review| review.round);
        (self.position(round, 0), Scene { moves: self.round(round).2, ..self.scene().1 })
    }

    /// A round after its first `moves` moves.
    pub fn position(&self, round: usize, moves: usize) -> G {
        let (standing, start, played) = self.round(round);
        let mut game = G::begin(&self.options, standing, start);
        played[..moves].iter().for_each(|&step| replay(&mut game, step));
        game
    }
}

/// Plays a move that the rules have already accepted once.
pub(crate) fn replay<G: Game>(game: &mut G, step: G::Move) {
    let played = game.play(step);
    debug_assert!(played.is_ok());
}

impl<G: Pictured> Reviewing for Playing<G> {
    fn review(&mut self, number: Option<u64>) -> Result<(), Refusal> {
        let (first, last) = (self.number(0), self.number(self.past.len()));
        let number = number.unwrap_or(last);
        if !(first..=last).contains(&number) {
            return Err(if first == last {
                refuse!("seule la partie {last} peut être revue.", "only round {last} can be reviewed.")
            } else {
                refuse!(
                    "les parties à revoir vont de {first} à {last}.",
                    "the rounds to review run from {first} to {last}."
                )
            });
        }
        let round = (number - first) as usize;
        let (mut game, mut stops, moves) = (self.position(round, 0), Vec::new(), self.round(round).2);
        for (played, &step) in moves.iter().enumerate() {
            stops.extend(game.is_stop().then_some(played));
            replay(&mut game, step);
        }
        stops.push(moves.len());
        self.review = Some(Review { round, game: self.position(round, stops[0]), stops, step: 0 });
        Ok(())
    }

    fn place(&self) -> Option<(usize, usize)> {
        self.review.as_ref().map(|review| (review.step, review.stops.len() - 1))
    }

    fn go_to(&mut self, step: usize) {
        let Some(mut review) = self.review.take() else { return };
        let (from, to) = (review.stops[review.step], review.stops[step]);
        match self.round(review.round).2.get(from..to) {
            Some(ahead) => ahead.iter().for_each(|&step| replay(&mut review.game, step)),
            None => review.game = self.position(review.round, to),
        }
        self.review = Some(Review { step, ..review });
    }

    fn leave_review(&mut self) {
        self.review = None;
    }

    fn show_review(&self, out: &mut Text) {
        let ((game, scene), (step, last), lang) =
            (self.scene(), self.place().unwrap_or_default(), out.lang());
        let (title, unit) = (scene.title(lang), (G::INFO.nouns)(lang)[1]);
        out.line(
            Role::Strong,
            &tr!(lang, "Revue — {title}, {unit} {step}/{last}", "Review — {title}, {unit} {step}/{last}"),
        );
        game.show_step(&scene, out);
    }

    fn review_result(&self) -> State {
        let ((game, scene), (step, steps)) = (self.scene(), self.place().unwrap_or_default());
        fields([
            ("round", json!(scene.round)),
            ("step", json!(step)),
            ("steps", json!(steps)),
            ("state", self.state_of(game, scene.moves, scene.viewer).into()),
        ])
    }

    fn threats(&self, out: &mut Text) -> Result<State, Refusal> {
        const LISTED: usize = 12;
        let threats = self.scene().0.threats(out).ok_or_else(|| {
            refuse!(
                "les menaces ne se montrent qu'au morpion et au gomoku.",
                "threats are shown only in morpion and gomoku."
            )
        })?;
        for (seat, points) in threats.iter().enumerate() {
            let (name, end) =
                (self.table.name(seat, out.lang()), if points.len() > LISTED { "…" } else { "." });
            match &*joined(points.iter().take(LISTED), " ") {
                "" => say!(out, "{name} n'a aucun coup gagnant.", "{name} has no winning move."),
                list => say!(out, "{name} gagnerait en {list}{end}", "{name} would win at {list}{end}"),
            }
        }
        Ok(fields([("threats", threats.iter().map(spelled).collect())]))
    }

    fn picture(&self, lang: Lang) -> Svg {
        let (game, scene) = self.scene();
        game.picture(&scene, lang)
    }

    fn sight(&self, lang: Lang) -> Value {
        let ((game, scene), mut news) = (self.scene(), Text::new());
        news.set_lang(lang);
        if let Some(&step) = scene.moves.last().filter(|_| !scene.is_review) {
            game.narrate(self.last_mover, step, &self.table, &mut news);
        }
        let player = |seat| json!({"name": self.table.name(seat, lang).to_string(), "is_person": self.table.is_person(seat)});
        let rounds = [self.number(0), self.number(self.past.len())];
        json!({
            "state": self.state_of(game, scene.moves, scene.viewer),
            "board": game.sight(&scene, lang),
            "players": Vec::from_iter((0..self.table.players.len()).map(player)),
            "title": scene.title(lang),
            "news": news.as_str(),
            "round": scene.round,
            "review": self.place().map(|(step, steps)| json!({"step": step, "steps": steps, "rounds": rounds})),
        })
    }
}
