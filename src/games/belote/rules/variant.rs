//! The values of `rules=`, and all that each of them changes.

use super::duty::Rules;

/// How the trump is settled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trumps {
    /// One seat chooses it, and takes on no contract.
    Chosen,
    /// The seats bid around a turned card.
    Turned,
    /// The seats bid points.
    Contree,
}

/// Where a field says *usual*, an option can change it.
pub(crate) struct Variant {
    pub name: &'static str,
    pub trumps: Trumps,
    /// The usual duties of the card play.
    pub duties: Rules,
    /// Whether runs and fours usually count. If they do not, no option brings them in.
    pub has_declarations: bool,
    pub has_belote: bool,
    /// Whether a team keeps its belote when the other one scores everything.
    pub keeps_belote: bool,
    /// Whether the takers must total more than the defence.
    pub must_outscore: bool,
    pub usual_target: Option<u32>,
}

pub(crate) const SIMPLE: Variant = Variant {
    name: "simple",
    trumps: Trumps::Chosen,
    duties: Rules::Simple,
    has_declarations: false,
    has_belote: false,
    keeps_belote: false,
    must_outscore: false,
    usual_target: None,
};

pub(crate) const CLASSIQUE: Variant = Variant {
    name: "classique",
    trumps: Trumps::Turned,
    duties: Rules::Classique { undertrump: true },
    has_declarations: true,
    has_belote: true,
    keeps_belote: true,
    must_outscore: true,
    usual_target: Some(1000),
};

pub(crate) const CONTREE: Variant = Variant {
    name: "contree",
    trumps: Trumps::Contree,
    duties: Rules::Classique { undertrump: false },
    has_declarations: false,
    has_belote: true,
    keeps_belote: false,
    must_outscore: false,
    usual_target: Some(2000),
};

pub(crate) const COINCHE: Variant =
    Variant { name: "coinche", has_declarations: true, keeps_belote: true, must_outscore: true, ..CONTREE };

/// The variants, in the order of the choices of `rules=`.
pub(crate) const VARIANTS: [&Variant; 4] = [&CLASSIQUE, &SIMPLE, &CONTREE, &COINCHE];

impl Variant {
    /// Whether the takers can go down.
    pub fn has_contracts(&self) -> bool {
        self.trumps != Trumps::Chosen
    }

    pub fn is_contree(&self) -> bool {
        self.trumps == Trumps::Contree
    }
}
