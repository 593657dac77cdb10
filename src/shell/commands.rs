//! Where each command goes, and the small ones themselves.

use super::{Run, Stop, expect, help, share};
use crate::games;
use crate::syntax::{Refusal, Token, Verb, refuse};
use crate::text::{Lang, say};

impl Run<'_> {
    pub(super) fn verb(&mut self, verb: Verb, words: &[Token]) -> Result<(), Stop> {
        if verb.arguments(Lang::En).is_empty() {
            Token::none(words)?;
        }
        match verb {
            Verb::Play | Verb::Demo => self.start(verb, words)?,
            Verb::Again => self.again(words)?,
            Verb::Guess | Verb::Card | Verb::Trump | Verb::Take | Verb::Pass => {
                self.play_move(Some(verb), words)?
            }
            Verb::Show => self.show(Token::optional(words)?)?,
            Verb::Score => self.shell.sitting.game()?.show_scores(self.out),
            Verb::Rules => self.rules(Token::optional(words)?)?,
            Verb::Help => help::help(Token::optional(words)?, self.out)?,
            Verb::Menu => self.menu(),
            Verb::Quit => {
                self.reply.quit = true;
                say!(self.out, "Au revoir !", "Goodbye!");
            }
            Verb::Seed => self.seed(Token::optional(words)?)?,
            Verb::Name => {
                self.required(verb, words)?;
                self.answer_name(words)?;
            }
            Verb::Lang => self.lang(self.argument(verb, words)?)?,
            Verb::Source => self.source(self.argument(verb, words)?)?,
            Verb::Record => self.record(words)?,
            Verb::Expect => {
                self.required(verb, words)?;
                let state = self.shell.sitting.game().map(|game| game.state());
                state
                    .and_then(|state| expect::check(&state, words))
                    .inspect_err(|_| self.reply.assertion_failed = true)?;
            }
            Verb::Save => self.save(words)?,
            Verb::Load => self.load(words)?,
            Verb::Saves => self.list_saves(),
            Verb::Resume => self.resume(Token::optional(words)?)?,
            Verb::Stats => self.stats()?,
            Verb::Review => self.review(Token::optional(words)?)?,
            Verb::Next | Verb::Prev | Verb::Goto => self.step(verb, words)?,
            Verb::Auto => self.auto()?,
            Verb::Threats => {
                let result = self.shell.sitting.game()?.threats(self.out)?;
                self.set_result(result);
            }
            Verb::Back => self.back()?,
            Verb::Share => self.share()?,
            Verb::Open => {
                self.required(verb, words)?;
                self.open_code(&share::pasted(words))?;
            }
            Verb::Png => self.picture(words)?,
            Verb::Hint | Verb::Solve | Verb::Analyse => self.coach(verb)?,
        }
        Ok(())
    }

    /// The first of a command's arguments, which must be there.
    pub(super) fn required<'w, 'l>(
        &self,
        verb: Verb,
        words: &'w [Token<'l>],
    ) -> Result<&'w Token<'l>, Refusal> {
        let usage = verb.usage(self.out.lang());
        words
            .first()
            .ok_or_else(|| refuse!("il manque un mot : « {usage} ».", "a word is missing: “{usage}”."))
    }

    /// A command's only argument.
    pub(super) fn argument<'w, 'l>(
        &self,
        verb: Verb,
        words: &'w [Token<'l>],
    ) -> Result<&'w Token<'l>, Refusal> {
        Token::optional(words)?;
        self.required(verb, words)
    }

    fn show(&mut self, place: Option<&Token>) -> Result<(), Refusal> {
        let game = self.shell.sitting.game()?;
        match place {
            Some(place) => game.show_around(place, self.out)?,
            None => game.show(self.out),
        }
        Ok(())
    }

    fn rules(&mut self, game: Option<&Token>) -> Result<(), Refusal> {
        let info = match game {
            Some(word) => games::find(word)?.info,
            None => self.shell.sitting.game().map_err(|refusal| refusal.example("rules belote"))?.info(),
        };
        (info.rules)(self.out);
        Ok(())
    }

    fn seed(&mut self, number: Option<&Token>) -> Result<(), Refusal> {
        let sitting = &mut self.shell.sitting;
        if let Some(number) = number {
            let most = u64::MAX;
            sitting.seed = number.folded.parse().map_err(|_| {
                refuse!(
                    "une graine est un entier de 0 à {most}.",
                    "a seed is a whole number from 0 to {most}."
                )
                .on(number)
            })?;
            sitting.games_begun = 0;
            let seed = sitting.next_game_seed();
            sitting.game.iter_mut().for_each(|game| game.reseed(seed));
        }
        let seed = sitting.seed;
        say!(self.out, "Graine : {seed}", "Seed: {seed}");
        Ok(())
    }

    fn lang(&mut self, code: &Token) -> Result<(), Refusal> {
        let typed = code.shown();
        let lang = Lang::from_code(&code.folded).ok_or_else(|| {
            refuse!("langue inconnue « {typed} ».", "unknown language “{typed}”.").among(code, &["fr", "en"])
        })?;
        self.shell.sitting.lang = lang;
        self.out.set_lang(lang);
        say!(self.out, "Langue : français.", "Language: English.");
        Ok(())
    }

    fn coach(&mut self, verb: Verb) -> Result<(), Refusal> {
        let (game, clock) = (self.shell.sitting.game()?, self.host.clock());
        let result = match verb {
            Verb::Hint => game.hint(clock, self.out),
            Verb::Solve => game.solve(clock, self.out),
            _ => game.analyse(clock, self.out),
        }?;
        if game.is_timed() || self.is_interrupted() {
            self.will_not_repeat();
        }
        if self.is_interrupted() {
            say!(
                self.out,
                "Recherche interrompue : la réponse est incomplète.",
                "Search interrupted: the answer is incomplete."
            );
        }
        self.set_result(result);
        Ok(())
    }
}
