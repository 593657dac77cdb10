//! The commands: their names in both languages, and what `help` says of each.

use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Start,
    Move,
    Look,
    Set,
    Script,
    Keep,
    Review,
    Share,
    Coach,
}

impl Group {
    pub const ALL: [Self; 9] = [
        Self::Start,
        Self::Move,
        Self::Look,
        Self::Set,
        Self::Script,
        Self::Keep,
        Self::Review,
        Self::Share,
        Self::Coach,
    ];

    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Start => lang.pick("Commencer", "Start"),
            Self::Move => lang.pick("Jouer", "Move"),
            Self::Look => lang.pick("Regarder", "Look"),
            Self::Set => lang.pick("Régler", "Set"),
            Self::Script => lang.pick("Scripts", "Script"),
            Self::Keep => lang.pick("Garder", "Keep"),
            Self::Review => lang.pick("Revoir", "Review"),
            Self::Share => lang.pick("Partager", "Share"),
            Self::Coach => lang.pick("Progresser", "Coach"),
        }
    }
}

/// Declares each command once: group, names (English first), arguments and description.
macro_rules! verbs {
    ($($verb:ident $group:ident [$($name:literal),+] $args_fr:literal $args_en:literal $fr:literal $en:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Verb { $($verb),+ }

        impl Verb {
            pub const ALL: &[Self] = &[$(Self::$verb),+];

            /// The command that a folded word names.
            pub fn named(word: &str) -> Option<Self> {
                match word { $($($name)|+ => Some(Self::$verb),)+ _ => None }
            }

            pub fn names(self) -> &'static [&'static str] {
                match self { $(Self::$verb => &[$($name),+]),+ }
            }

            pub fn group(self) -> Group {
                match self { $(Self::$verb => Group::$group),+ }
            }

            pub fn arguments(self, lang: Lang) -> &'static str {
                match self { $(Self::$verb => lang.pick($args_fr, $args_en)),+ }
            }

            pub fn description(self, lang: Lang) -> &'static str {
                match self { $(Self::$verb => lang.pick($fr, $en)),+ }
            }
        }
    };
}

impl Verb {
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    pub fn usage(self, lang: Lang) -> String {
        format!("{} {}", self.name(), self.arguments(lang)).trim_end().to_owned()
    }

    pub fn all_names() -> impl Iterator<Item = &'static str> {
        Self::ALL.iter().flat_map(|verb| verb.names().iter().copied())
    }
}

verbs! {
    Play Start ["play", "jouer"] "JEU [options]" "GAME [options]"
        "Commence une partie de morpion, gomoku, sutom ou belote. Options communes :\n  \
         players=Alice,@hard  un nom par personne ; @random, @easy, @medium ou @hard\n  \
         vs=hard              vous contre l'ordinateur\n  \
         first=2              le siège qui commence\n  \
         time=500             les millisecondes de réflexion de @hard et des conseils\n\
         « help JEU » donne les options propres à un jeu."
        "Starts a game of morpion, gomoku, sutom or belote. Options for all:\n  \
         players=Alice,@hard  a name for a person; @random, @easy, @medium or @hard\n  \
         vs=hard              you against the computer\n  \
         first=2              the seat that starts\n  \
         time=500             the milliseconds that @hard and the coach think for\n\
         “help GAME” gives a game's own options.";
    Again Start ["again", "rejouer", "encore"] "[same]" "[same]"
        "Après une partie, une manche, un mot ou une donne, continue le jeu en gardant les scores. \
         « again same » reprend la même donne, ou le même mot."
        "Once the game, manche, word or deal is over, starts the next one and keeps the scores. \
         “again same” plays the same deal, or the same word.";
    Demo Start ["demo", "demonstration"] "JEU [options]" "GAME [options]"
        "Fait jouer une partie aux ordinateurs. Les options sont celles de « play »."
        "Has the computers play one round. The options are those of “play”.";
    Guess Move ["guess", "proposer"] "MOT" "WORD"
        "Propose un mot au SUTOM. Le mot seul suffit, s'il n'est pas aussi une commande. Avec l'option \
         assist, ses marques le suivent : « guess personne RJBBJBBR »."
        "Guesses a word in SUTOM. The word alone will do, unless it is also a command. With the option \
         assist, its marks follow it: “guess personne RJBBJBBR”.";
    Card Move ["card", "carte"] "CARTE" "CARD"
        "Joue une carte à la belote. La carte seule suffit : « 7♠ », « 7p », « Vco », « valet de pique »."
        "Plays a card in belote. The card alone will do: “7♠”, “7s”, “Jh”, “jack of spades”.";
    Trump Move ["trump", "atout"] "COULEUR" "SUIT"
        "Choisit l'atout à la belote : « trump ♥ », « atout pique »."
        "Chooses the trump in belote: “trump ♥”, “trump spades”.";
    Take Move ["take", "prendre", "prends"] "[COULEUR]" "[SUIT]"
        "Aux enchères de la belote, prend la couleur retournée, ou une autre au second tour."
        "In belote's bidding, takes the turned suit, or another one in the second round.";
    Pass Move ["pass", "passer", "passe"] "" ""
        "Aux enchères de la belote, passe."
        "In belote's bidding, passes.";
    Show Look ["show", "afficher", "voir"] "[POINT]" "[POINT]"
        "Affiche la partie en cours. Au gomoku, « show H8 » montre la feuille autour de ce point."
        "Shows the game in progress. In gomoku, “show H8” shows the sheet around that point.";
    Score Look ["score", "scores", "points"] "" ""
        "Affiche les scores."
        "Shows the scores.";
    Rules Look ["rules", "regles"] "[JEU]" "[GAME]"
        "Affiche les règles d'un jeu, ou de la partie en cours."
        "Shows the rules of a game, or of the game in progress.";
    Help Look ["help", "aide", "?"] "[COMMANDE|JEU]" "[COMMAND|GAME]"
        "Affiche les commandes, ou l'aide d'une commande ou d'un jeu."
        "Lists the commands, or explains a command or a game.";
    Menu Look ["menu", "accueil"] "" ""
        "Affiche le menu. Une partie inachevée reste en cours."
        "Shows the menu. An unfinished game stays in progress.";
    Quit Look ["quit", "quitter", "exit"] "" ""
        "Quitte le programme, comme Ctrl-D."
        "Leaves the program, as Ctrl-D does.";
    Seed Set ["seed", "graine"] "[N]" "[N]"
        "Affiche la graine du hasard, ou repart de la graine N. Même graine et mêmes lignes : même partie."
        "Shows the random seed, or starts afresh from seed N. The same seed and lines give the same game.";
    Name Set ["name", "nom"] "NOM" "NAME"
        "Donne votre nom, pour les parties où vous êtes la seule personne."
        "Gives your name, for games in which you are the only person.";
    Lang Set ["lang", "langue"] "fr|en" "fr|en"
        "Choisit la langue des réponses. Les commandes sont comprises dans les deux."
        "Chooses the language of the replies. Commands are understood in both.";
    Source Script ["source", "executer"] "FICHIER" "FILE"
        "Exécute les lignes d'un script ou d'une transcription."
        "Runs the lines of a script or a transcript.";
    Record Script ["record", "enregistrer"] "FICHIER [force]" "FILE [force]"
        "Écrit toute la séance, depuis sa première ligne, dans une transcription que « recre check » rejoue. \
         « force » permet d'écraser un fichier que recre n'a pas écrit."
        "Writes the whole sitting, from its first line, to a transcript that “recre check” replays. \
         “force” allows overwriting a file that recre did not write.";
    Expect Script ["expect", "verifier"] "CLÉ=VALEUR…" "KEY=VALUE…"
        "Vérifie l'état de la partie : « expect over=true winner=1 scores=25,0 ». Refusé si une valeur est \
         fausse. À l'inverse, « !COMMANDE » ne passe que si la commande est refusée."
        "Checks the state of the game: “expect over=true winner=1 scores=25,0”. Refused if a value is \
         untrue. Conversely, “!COMMAND” passes only if the command is refused.";
    Save Keep ["save", "sauver", "sauvegarder"] "[NOM]" "[NAME]"
        "Sauvegarde tout le match dans le dossier de données. Un nom qui contient « / » ou « . » est le chemin \
         d'un fichier. « force » à la fin permet d'écraser un fichier que recre n'a pas écrit."
        "Saves the whole match in the data folder. A name with “/” or “.” in it is the path of a file. \
         “force” at the end allows overwriting a file that recre did not write.";
    Load Keep ["load", "charger"] "NOM|CODE|LIEN" "NAME|CODE|LINK"
        "Reprend une sauvegarde, par son nom ou son chemin, ou une partie partagée."
        "Takes up a save, by its name or its path, or a shared game.";
    Saves Keep ["saves", "sauvegardes"] "" ""
        "Liste les sauvegardes et les parties inachevées."
        "Lists the saves and the unfinished games.";
    Resume Keep ["resume", "reprendre"] "[JEU|N]" "[GAME|N]"
        "Reprend la dernière partie inachevée, celle d'un jeu, ou la N-ième de « saves ». À l'invite, chaque coup \
         est sauvegardé, et les 20 dernières parties inachevées sont gardées. Relance aussi une partie que \
         Ctrl-C a mise en pause."
        "Takes up the last unfinished game, the last of one game, or the Nth in “saves”. At the prompt every \
         move is saved, and the last 20 unfinished games are kept. Also goes on with a game that Ctrl-C has \
         paused.";
    Stats Keep ["stats", "statistiques"] "" ""
        "Compte vos parties jouées, gagnées et nulles, par jeu et par niveau."
        "Counts your games played, won and drawn, by game and level.";
    Review Review ["review", "revoir"] "[PARTIE]" "[ROUND]"
        "Suspend le jeu pour revoir la partie, la manche, le mot ou la donne en cours, ou une précédente par son \
         numéro. « next », « prev », « goto » et « auto » s'y déplacent ; « back » revient au jeu."
        "Pauses play to go over this game, manche, word or deal, or an earlier one by its number. \
         “next”, “prev”, “goto” and “auto” move through it; “back” returns to the game.";
    Next Review ["next", "suivant"] "" ""
        "Pendant la revue, avance d'un coup, ou d'un pli à la belote."
        "In review, goes forward one move, or one trick in belote.";
    Prev Review ["prev", "precedent"] "" ""
        "Pendant la revue, recule d'un coup, ou d'un pli à la belote."
        "In review, goes back one move, or one trick in belote.";
    Goto Review ["goto", "aller"] "N" "N"
        "Pendant la revue, montre la position après le coup N, ou le pli N à la belote. 0 est le début."
        "In review, shows the position after move N, or trick N in belote. 0 is the start.";
    Auto Review ["auto", "defiler"] "" ""
        "Fait défiler la revue jusqu'à la fin. Une touche l'arrête."
        "Plays the review through to its end. Any key stops it.";
    Threats Review ["threats", "menaces"] "" ""
        "Au morpion et au gomoku, entoure chaque point où un joueur gagnerait en un coup."
        "In morpion and gomoku, rings each point where a player would win in one move.";
    Back Review ["back", "retour"] "" ""
        "Quitte la revue et revient au jeu, tel qu'il était."
        "Leaves the review and returns to the game as it was.";
    Share Share ["share", "partager"] "" ""
        "Donne un code et un lien qui rouvrent la partie telle qu'elle est, avec les noms et les scores. Au \
         SUTOM, donne aussi un défi : le mot, sans vos essais."
        "Gives a code and a link that reopen the game as it is, with its names and scores. In SUTOM, also \
         gives a challenge: the word, without your guesses.";
    Open Share ["open", "ouvrir"] "CODE|LIEN" "CODE|LINK"
        "Ouvre une partie partagée avec « share »."
        "Opens a game shared with “share”.";
    Png Share ["png", "image"] "FICHIER [force]" "FILE [force]"
        "Dessine la partie, ou la position revue, dans une image PNG (SVG si le nom finit par .svg)."
        "Draws the game, or the reviewed position, as a PNG picture (SVG if the name ends in .svg).";
    Hint Coach ["hint", "conseil", "indice"] "" ""
        "Conseille un coup, et dit pourquoi."
        "Suggests a move, and says why.";
    Solve Coach ["solve", "resoudre"] "" ""
        "Calcule l'issue de la partie si chacun joue au mieux. Au SUTOM, donne le meilleur mot. À la belote, donne \
         la valeur de chaque carte, sur une donne terminée ou venue de hands=."
        "Works out how the game ends under best play. In SUTOM, gives the best word. In belote, gives each \
         card's value, on a finished deal or one from hands=.";
    Analyse Coach ["analyse", "analyser", "analyze"] "" ""
        "Reprend les coups de la partie, ou de celle en revue, et montre où il y avait mieux à faire."
        "Goes over the moves of this round, or of the one in review, and shows where there was better.";
}
