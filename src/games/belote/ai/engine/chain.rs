//! Samples the hidden hands in proportion to how well they explain what their seats have said and played.
//!
//! After three bids or a few tricks, hardly one uniform deal in a thousand is a likely one. So a Metropolis chain walks
//! from one likely deal to the next, mostly by swapping two cards. A seat acts on its own hand alone, so a swap
//! needs only two of the seats to be weighed again.

use super::dealer::Dealer;
use super::rng::Rng;

/// The chain starts from a deal that is not possible, if it finds no other among so many.
const MAX_ATTEMPTS: usize = 20_000;
/// One step in so many proposes a whole new deal, since swaps alone do not always lead to every deal.
const LEAP: u64 = 2;

/// What is known of the hidden hands, beyond the cards that a [`Dealer`] is sure of. A hand is the eight cards dealt.
pub trait Evidence {
    /// The probability that a seat would have acted as it did. A result under `floor` need not be exact.
    fn likelihood(&self, seat: usize, hand: u32, floor: f64, rng: &mut Rng) -> f64;

    /// Whether the hands together agree with all that was announced.
    fn allows(&self, _dealt: [u32; 4]) -> bool {
        true
    }
}

pub struct Chain<'a, E> {
    dealer: &'a Dealer,
    evidence: &'a E,
    rng: Rng,
    dealt: [u32; 4],
    likelihoods: [f64; 4],
}

impl<'a, E: Evidence> Chain<'a, E> {
    /// Starts from a uniform deal, and takes enough steps to forget it.
    pub fn new(dealer: &'a Dealer, evidence: &'a E, mut rng: Rng, warm_up: usize) -> Self {
        let possible = (0..MAX_ATTEMPTS).map(|_| dealer.deal(&mut rng)).find(|&it| evidence.allows(it));
        let dealt = possible.unwrap_or_else(|| dealer.deal(&mut rng));
        let mut likelihoods = [1.0; 4];
        for seat in dealer.seats() {
            likelihoods[seat] = evidence.likelihood(seat, dealt[seat], 0.0, &mut rng);
        }
        let mut chain = Self { dealer, evidence, rng, dealt, likelihoods };
        chain.walk(warm_up);
        chain
    }

    /// Takes so many steps, and gives the deal that they lead to.
    pub fn walk(&mut self, steps: usize) -> [u32; 4] {
        (0..steps).for_each(|_| self.step());
        self.dealt
    }

    fn step(&mut self) {
        let Self { dealer, evidence, ref mut rng, dealt, .. } = *self;
        let proposed = if rng.below(LEAP) == 0 { dealer.deal(rng) } else { dealer.swap(dealt, rng) };
        if proposed == dealt || !evidence.allows(proposed) {
            return;
        }
        let changed = dealer.seats().into_iter().filter(|&seat| proposed[seat] != dealt[seat]);
        // The new hands must together be likelier than this. No likelihood is above 1, so one hand may settle it.
        let old: f64 = changed.clone().map(|seat| self.likelihoods[seat]).product();
        let mut floor = old * (1.0 - rng.fraction());
        let mut likelihoods = self.likelihoods;
        for seat in changed {
            likelihoods[seat] = evidence.likelihood(seat, proposed[seat], floor, rng);
            if likelihoods[seat] < floor {
                return;
            }
            floor /= likelihoods[seat];
        }
        (self.dealt, self.likelihoods) = (proposed, likelihoods);
    }
}
