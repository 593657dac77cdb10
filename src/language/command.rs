//! The commands. Each is declared once, at the end of this file, and its parser and its help follow from that.

use super::ListedMove;
use super::arguments::{
    Argument, Code, File, Force, GameAndRules, NewGame, Point, SaveName, SaveOrCode, Seed, StepNumber, Topic,
};
use super::claims::Claims;
use super::library::{Reference, Selection, Wanted};
use super::loops::ForHead;
use super::seating::{Guests, SeatNumber, TableCode};
use super::studying::{Comment, HintCount, PuzzleWish, ReviewWish, Trial};
use crate::activity::Need;
use crate::game::NextDeal;
use crate::games;
use crate::record::Name;
use crate::syntax::parser::Parsed;
use crate::syntax::{Param, Tokens, Verb};
use crate::table::{Occupant, Wish};
use crate::text::{Courts, Display, Label, Lang, label};

/// The heading under which `help` lists a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Start,
    Move,
    Look,
    Set,
    Script,
    Keep,
    Review,
    Study,
    Share,
    Exchange,
    Table,
    Coach,
}

impl Group {
    pub const ALL: [Self; 12] = [
        Self::Start,
        Self::Move,
        Self::Look,
        Self::Set,
        Self::Script,
        Self::Keep,
        Self::Review,
        Self::Study,
        Self::Share,
        Self::Exchange,
        Self::Table,
        Self::Coach,
    ];

    pub fn verbs(self) -> Vec<&'static Verb> {
        match self {
            Self::Move => games::verbs().map(|(_, verb)| verb).collect(),
            _ => COMMANDS.iter().filter(|spec| spec.group == self).map(|spec| &spec.verb).collect(),
        }
    }

    pub fn title(self) -> Label {
        match self {
            Self::Start => label("Commencer", "Start"),
            Self::Move => label("Jouer", "Move"),
            Self::Look => label("Regarder", "Look"),
            Self::Set => label("Régler", "Set"),
            Self::Script => label("Scripts", "Script"),
            Self::Keep => label("Garder", "Keep"),
            Self::Review => label("Revoir", "Review"),
            Self::Study => label("Étudier", "Study"),
            Self::Share => label("Partager", "Share"),
            Self::Exchange => label("Échanger", "Exchange"),
            Self::Table => label("Ensemble", "Together"),
            Self::Coach => label("Progresser", "Coach"),
        }
    }
}

/// The shell's verbs and the games', in the order of `help`.
pub(crate) fn verbs() -> impl Iterator<Item = &'static Verb> {
    Group::ALL.into_iter().flat_map(Group::verbs)
}

pub(crate) fn verb_named(folded: &str) -> Option<&'static Verb> {
    verbs().find(|verb| verb.is_named(folded))
}

/// A command of the shell.
pub(super) struct Spec {
    pub verb: Verb,
    group: Group,
    /// Reads the tokens after the verb.
    pub parse: for<'a> fn(Tokens<'a>) -> Parsed<'a, Command<'a>>,
}

/// Each entry is a group, the names (English first), the variant with its arguments, its [`Need`]s and
/// the description. An argument's type says how it is read and how it is described: see [`Argument`].
macro_rules! commands {
    ($($group:ident [$name:literal $(, $alias:literal)*] => $variant:ident ($($field:ident: $type:ty),*)
        $(needs $($need:ident)+)? $fr:literal $en:literal;)+) => {
        /// A parsed statement.
        #[derive(Debug)]
        pub(crate) enum Command<'a> {
            /// A move, for the game in progress to read. `verb` is the game's own verb, if one was typed.
            Move { verb: Option<&'static str>, tokens: Tokens<'a> },
            /// Several moves, to be played in turn.
            Moves(Vec<ListedMove>),
            /// The move that a key stands for, in its standard spelling.
            Keyed(String),
            /// The line that a shorter one stands for.
            Shortcut(String),
            /// The answer to "would you like to know the rules?".
            AnswerRules { is_wanted: bool },
            /// The answer to "did you mean…?".
            AnswerCorrection { is_meant: bool },
            $($variant { $($field: $type),* },)+
        }

        impl Command<'_> {
            /// The English name of the shell's command, if this is one.
            pub fn name(&self) -> Option<&'static str> {
                match self {
                    $(Self::$variant { .. } => Some($name),)+
                    _ => None,
                }
            }

            /// The conditions under which the command is allowed.
            pub fn needs(&self) -> &'static [Need] {
                match self {
                    $(Self::$variant { .. } => &[$($(Need::$need),+)?],)+
                    _ => &[],
                }
            }
        }

        static COMMANDS: &[Spec] = &[$(Spec {
            verb: Verb {
                names: &[$name $(, $alias)*],
                params: || <[&[Param]]>::concat(&[$(<$type>::PARAMS),*]),
                description: label($fr, $en),
            },
            group: Group::$group,
            parse: |input| {
                $(let (input, $field) = <$type as Argument>::parse(input)?;)*
                Ok((input, Command::$variant { $($field),* }))
            },
        }),+];

        /// The command that a folded word names.
        pub(super) fn spec_named(word: &str) -> Option<&'static Spec> {
            /// The index of each command in `COMMANDS`, so that one `match` looks a word up.
            enum Index { $($variant),+ }
            match word {
                $($name $(| $alias)* => Some(&COMMANDS[Index::$variant as usize]),)+
                _ => None,
            }
        }
    };
}

commands! {
    Start ["play", "jouer"] => Play (game: NewGame)
        "Commence une partie. Le nom du jeu seul suffit. « help JEU » donne les options propres à un jeu ; celles-ci \
         valent pour tous :"
        "Starts a game. The game's name alone will do. “help GAME” gives a game's own options; these are for all:";
    Start ["again", "rejouer", "encore"] => Again (deal: NextDeal) needs NoStudy Game
        "Après une partie, une manche, un mot ou une donne, continue le jeu en gardant les scores. \
         « again same » reprend la même donne, ou le même mot. « again practice » les rejoue pour \
         s'entraîner, hors du match ; « back » ou « again » y revient."
        "Once the game, manche, word or deal is over, starts the next one and keeps the scores. \
         “again same” plays the same deal, or the same word. “again practice” replays them \
         outside the match; “back” or “again” returns to it.";
    Start ["demo", "demonstration"] => Demo (game: NewGame)
        "Fait jouer une partie aux ordinateurs. Les options sont celles de « play »."
        "Has the computers play one round. The options are those of “play”.";
    Look ["show", "afficher", "voir"] => Show (place: Option<Point>) needs Game
        "Affiche la partie en cours. Au gomoku, « show H8 » montre la feuille autour de ce point."
        "Shows the game in progress. In gomoku, “show H8” shows the sheet around that point.";
    Look ["score", "scores", "points"] => Score () needs Game
        "Affiche les scores."
        "Shows the scores.";
    Look ["rules", "regles"] => Rules (game: Option<GameAndRules>)
        "Affiche les règles d'un jeu, ou de la partie en cours."
        "Shows the rules of a game, or of the game in progress.";
    Look ["help", "aide", "?"] => Help (topic: Option<Topic>)
        "Affiche les commandes, ou l'aide d'une commande ou d'un jeu."
        "Lists the commands, or explains a command or a game.";
    Look ["menu", "accueil"] => Menu ()
        "Affiche le menu, où un chiffre choisit une ligne. Une partie inachevée reste en cours."
        "Shows the menu, where a digit chooses a line. An unfinished game stays in progress.";
    Look ["quit", "quitter", "exit"] => Quit ()
        "Quitte le programme, comme Ctrl-D."
        "Leaves the program, as Ctrl-D does.";
    Set ["seed", "graine"] => Seed (seed: Option<Seed>)
        "Affiche la graine du hasard, ou repart de la graine N. Même graine et mêmes lignes : même partie."
        "Shows the random seed, or starts afresh from seed N. The same seed and lines give the same game.";
    Set ["name", "nom"] => Name (name: Name)
        "Donne votre nom, ou le change : vos parties et vos statistiques vous suivent. Quelqu'un d'autre joue sous le \
         sien avec « players=NOM »."
        "Gives your name, or changes it: your games and statistics stay yours. Someone else plays under their own \
         with “players=NAME”.";
    Set ["lang", "langue"] => Lang (lang: Lang)
        "Choisit la langue des réponses. Les commandes sont comprises dans les deux."
        "Chooses the language of the replies. Commands are understood in both.";
    Set ["cards", "cartes"] => Cards (courts: Courts)
        "Choisit les lettres des figures, dans le texte et les images : V D R (valet, dame, roi) ou J Q K."
        "Chooses the court cards' letters, in text and pictures: J Q K, or the French V D R.";
    Set ["display", "ecran"] => Display (display: Display)
        "Choisit ce que montre l'invite, qui s'en souvient. « drawn » dessine les jeux. « plain » donne des lignes de \
         texte, qui conviennent à un lecteur d'écran. Un script et une transcription ont toujours ces lignes."
        "Chooses what the prompt shows, which it remembers. “drawn” draws the games. “plain” gives lines of text, \
         which suit a screen reader. A script and a transcript always have those lines.";
    Script ["source", "executer"] => Source (file: File)
        "Exécute les lignes d'un script ou d'une transcription."
        "Runs the lines of a script or a transcript.";
    Script ["record", "enregistrer"] => Record (file: File, force: Force)
        "Écrit toute la séance, depuis sa première ligne, dans une transcription que « recre check » rejoue. \
         « force » permet d'écraser un fichier que recre n'a pas écrit."
        "Writes the whole sitting, from its first line, to a transcript that “recre check” replays. \
         “force” allows overwriting a file that recre did not write.";
    Script ["expect", "verifier"] => Expect (claims: Claims)
        "Vérifie l'état de la partie : « expect over=true scores=25,0 ». Refusé si c'est faux. Les signes sont \
         = != < <= > >=, et ~ ou !~ pour ce qu'une liste ou un texte contient : « expect legal~B1 ». Les clés \
         result, text et refused parlent de la commande précédente : « solve; expect result.outcome=draw ». \
         « points.sum » est une somme, et « cell.B2 » le siège qui a marqué une case. « !COMMANDE » ne passe que si la commande est refusée."
        "Checks the state of the game: “expect over=true scores=25,0”. Refused if that is untrue. The signs are \
         = != < <= > >=, and ~ or !~ for what a list or a text holds: “expect legal~B1”. The keys \
         result, text and refused speak of the command before: “solve; expect result.outcome=draw”. \
         “points.sum” is a sum, and “cell.B2” the seat that has marked a cell. “!COMMAND” passes only if the command is refused.";
    Script ["for", "pour"] => For (head: ForHead)
        "Répète le reste de la ligne pour chaque valeur d'une liste (« garage,lavage ») ou d'un intervalle : \
         « for s in 1..10: seed $s; demo belote; expect points.sum=162 ». $NOM est la valeur du tour, et $CLÉ celle \
         d'une clé de « expect ». Un refus arrête la boucle."
        "Repeats the rest of the line for each value of a list (“garage,lavage”) or of a range: \
         “for s in 1..10: seed $s; demo belote; expect points.sum=162”. $NAME is the value of the turn, and $KEY that \
         of a key of “expect”. A refusal stops the loop.";
    Script ["until", "jusqu'a", "jusqu’a"] => Until (claims: Claims)
        "Répète le reste de la ligne jusqu'à ce que la condition soit vraie, 10 000 fois au plus : \
         « until over=true: hint; $result.move ». Elle s'écrit comme pour « expect », et est vérifiée avant chaque tour."
        "Repeats the rest of the line until the claim holds, at most 10,000 times: \
         “until over=true: hint; $result.move”. The claim is written as for “expect”, and is tested before each turn.";
    Keep ["save", "sauver", "sauvegarder"] => Save (name: Option<SaveName>, force: Force) needs Game
        "Sauvegarde tout le match dans le dossier de données. Un nom qui contient « / » ou « . » est le chemin \
         d'un fichier. « force » à la fin permet d'écraser un fichier que recre n'a pas écrit."
        "Saves the whole match in the data folder. A name with “/” or “.” in it is the path of a file. \
         “force” at the end allows overwriting a file that recre did not write.";
    Keep ["load", "charger"] => Load (source: SaveOrCode)
        "Reprend une sauvegarde, par son nom ou son chemin, ou une partie partagée."
        "Takes up a save, by its name or its path, or a shared game.";
    Keep ["saves", "sauvegardes"] => Saves ()
        "Liste les sauvegardes et les parties inachevées."
        "Lists the saves and the unfinished games.";
    Keep ["games", "parties"] => Games (selection: Selection)
        "Liste toutes vos parties et vos études, ou celles d'un jeu, de la plus récente à la plus ancienne. À l'invite \
         et sur la page, chaque coup y est gardé. Un script n'en garde pas."
        "Lists all your games and studies, or those of one game, the latest first. At the prompt and on the page, \
         every move is kept there. A script keeps none.";
    Keep ["resume", "reprendre"] => Resume (which: Option<Wanted>)
        "Reprend la dernière partie inachevée, celle d'un jeu, ou la N-ième de la liste que « games » ou « saves » \
         vient de donner. Relance aussi une partie que Ctrl-C a mise en pause."
        "Takes up the last unfinished game, the last of one game, or the Nth in the list that “games” or “saves” \
         last gave. Also goes on with a game that Ctrl-C has paused.";
    Keep ["title", "titre"] => Title (title: Option<Name>) needs Game
        "Donne à la partie en cours un nom, sous lequel « games » la liste. Sans nom, retire celui qu'elle a."
        "Gives the game in progress a name, under which “games” lists it. Without a name, removes the one that it has.";
    Keep ["delete", "supprimer"] => Delete (which: Reference)
        "Supprime pour de bon la N-ième partie de la liste de « games », avec ses études. Les statistiques ne changent pas."
        "Deletes the Nth game in the list of “games” for good, with its studies. The statistics do not change.";
    Review ["review", "revoir"] => Review (wish: ReviewWish) needs Game
        "Suspend le jeu pour revoir la partie, la manche, le mot ou la donne en cours, ou une précédente par son \
         numéro. « next », « prev », « goto » et « auto » s'y déplacent ; « back » revient au jeu. À la belote, \
         « cards » la montre carte par carte."
        "Pauses play to go over this game, manche, word or deal, or an earlier one by its number. \
         “next”, “prev”, “goto” and “auto” move through it; “back” returns to the game. In belote, “cards” goes \
         card by card.";
    Review ["next", "suivant"] => Next () needs Game Cursor
        "En revue ou en étude, avance d'un coup, ou d'un pli à la belote."
        "In a review or a study, goes forward one move, or one trick in belote.";
    Review ["prev", "precedent"] => Prev () needs Game Cursor
        "En revue ou en étude, recule d'un coup, ou d'un pli à la belote."
        "In a review or a study, goes back one move, or one trick in belote.";
    Review ["goto", "aller"] => Goto (step: StepNumber) needs Game Cursor
        "En revue ou en étude, montre la position après le coup N, ou le pli N à la belote. 0 est le début."
        "In a review or a study, shows the position after move N, or trick N in belote. 0 is the start.";
    Review ["auto", "defiler"] => Auto () needs Game
        "Fait défiler la revue jusqu'à la fin. Une touche l'arrête."
        "Plays the review through to its end. Any key stops it.";
    Review ["threats", "menaces"] => Threats () needs Game
        "Au morpion et au gomoku, entoure chaque point où un joueur gagnerait en un coup, et nomme les trois ouverts."
        "In morpion and gomoku, rings each point where a player would win in one move, and names the open threes.";
    Review ["back", "retour"] => Back () needs Game
        "Quitte la revue ou l'étude, et revient au jeu, tel qu'il était."
        "Leaves the review or the study, and returns to the game as it was.";
    Study ["undo", "annuler"] => Undo () needs Game NoReview NoTable
        "Reprend votre dernier coup et les réponses des ordinateurs : au morpion, à la belote, avec l'assistant du \
         SUTOM et dans une étude. La partie ne compte alors plus dans les statistiques."
        "Takes back your last move and the computers' answers: in morpion, belote, SUTOM's assistant and a study. \
         The round then stays out of the statistics.";
    Study ["resign", "abandonner"] => Resign () needs NoStudy NoReview
        "Abandonne la partie, la manche, le mot ou la donne, et montre le mot ou les mains."
        "Gives up the game, manche, word or deal, and shows the word or the hands.";
    Study ["try", "essayer"] => Try (trial: Trial) needs Game
        "Ouvre une étude à la position affichée, ou après N coups. Vous y jouez pour tous, et chaque variante est \
         gardée. « try vs=hard » donne les autres sièges à l'ordinateur. « back » revient au jeu, intact."
        "Opens a study at the position on show, or after N moves. In it you move for everyone, and every variation \
         is kept. “try vs=hard” gives the other seats to the computer. “back” returns to the game, untouched.";
    Study ["variation", "variante"] => Variation (number: Option<StepNumber>) needs Game
        "Liste les variantes d'une étude ou d'un fichier importé, ou va à la fin de la N-ième."
        "Lists the variations of a study or of an imported file, or goes to the end of the Nth.";
    Study ["note", "noter"] => Note (comment: Option<Comment>) needs Game
        "Écrit un commentaire sur la position affichée, dans son étude, à la place du précédent. Sans texte, \
         l'affiche ; « note \"\" » l'efface. Un texte qui contient ; # ou $ s'écrit entre apostrophes."
        "Writes a comment on the position on show, in its study, in place of the last. With no text, shows it; \
         “note \"\"” erases it. A text that holds ; # or $ is written between single quotes.";
    Share ["share", "partager"] => Share () needs Game
        "Donne un code et un lien qui rouvrent la partie telle qu'elle est, avec les noms et les scores. Au \
         SUTOM, donne aussi un défi : le mot, sans vos essais."
        "Gives a code and a link that reopen the game as it is, with its names and scores. In SUTOM, also \
         gives a challenge: the word, without your guesses.";
    Share ["open", "ouvrir"] => Open (code: Code)
        "Ouvre une partie partagée avec « share »."
        "Opens a game shared with “share”.";
    Share ["png", "image"] => Png (file: File, force: Force) needs Game
        "Dessine la partie, ou la position revue, dans une image PNG (SVG si le nom finit par .svg)."
        "Draws the game, or the reviewed position, as a PNG picture (SVG if the name ends in .svg).";
    Exchange ["import", "importer"] => Import (file: File, number: Option<StepNumber>)
        "Lit une partie de cinq en ligne, au format .psq, .rec ou .sgf, avec ses variantes et ses commentaires. Elle \
         devient la partie en cours. N choisit une partie dans un fichier qui en a plusieurs."
        "Reads a game of five in a row, in .psq, .rec or .sgf, with its variations and comments. It becomes the game \
         in progress. N chooses a game in a file that has several.";
    Exchange ["export", "exporter"] => Export (file: File, force: Force) needs Game
        "Écrit la manche affichée dans un fichier .psq, ou .sgf avec ses variantes."
        "Writes the manche on show to a .psq file, or to an .sgf file with its variations.";
    Table ["invite", "inviter"] => Invite (guests: Guests) needs NoStudy
        "Sur un serveur, ouvre une table et donne son lien. Les sièges des autres personnes, ou ceux que vous \
         nommez, attendent vos invités ; le SUTOM devient une course. À la belote et au SUTOM, invitez avant le \
         premier coup : tout est tiré à nouveau. « coach » permet les conseils pendant la partie."
        "On a server, opens a table and gives its link. The other people's seats, or those that you name, wait \
         for your guests; SUTOM becomes a race. In belote and SUTOM, invite before the first move: all is dealt \
         afresh. “coach” allows hints during a round.";
    Table ["join", "rejoindre"] => Join (code: TableCode, wish: Wish)
        "Prend un siège libre à une table, ou regarde s'il n'en reste pas. Depuis un terminal : « recre join LIEN »."
        "Takes a free seat at a table, or watches if none is left. From a terminal: “recre join LINK”.";
    Table ["table", "tablee"] => Table () needs Table
        "Montre qui est à la table, et son lien."
        "Shows who is at the table, and its link.";
    Table ["seat", "siege"] => Seat (seat: SeatNumber, occupant: Occupant) needs Table
        "Pour l'hôte : donne un siège vide ou abandonné à un ordinateur (« seat 2 @hard »), ou le libère."
        "For the host: gives an empty or abandoned seat to a computer (“seat 2 @hard”), or frees it.";
    Table ["leave", "partir"] => Leave () needs Table
        "Libère votre siège et quitte la table. Sans cela, il vous attend."
        "Frees your seat and leaves the table. Otherwise it waits for you.";
    Coach ["hint", "conseil", "indice"] => Hint (count: Option<HintCount>) needs Game
        "Conseille un coup, et dit pourquoi. « hint 3 » classe les trois meilleurs, chacun avec ses chances, ou \
         les points ou les essais à en attendre."
        "Suggests a move, and says why. “hint 3” ranks the best three, each with its chances, or the points or \
         the tries to expect.";
    Coach ["solve", "resoudre"] => Solve () needs Game
        "Calcule l'issue de la partie si chacun joue au mieux. Au SUTOM, donne le meilleur mot. À la belote, donne \
         la valeur de chaque carte, sur une donne terminée ou venue de hands=."
        "Works out how the game ends under best play. In SUTOM, gives the best word. In belote, gives each \
         card's value, on a finished deal or one from hands=.";
    Coach ["analyse", "analyser", "analyze"] => Analyse () needs Game
        "Raconte la partie, ou celle en revue : sa courbe coup par coup, et chaque tournant, avec le meilleur coup \
         et la ligne qui l'essaie."
        "Tells the story of this round, or of the one in review: its curve move by move, and each turning point, \
         with the better move and the line that tries it.";
    Coach ["why", "pourquoi"] => Why () needs Game
        "Explique votre dernier coup, ou celui qui est affiché dans une revue : ce qu'il fait, ou ce qui le punit."
        "Explains your last move, or the one on show in a review: what it does, or what punishes it.";
    Coach ["puzzle", "exercice"] => Puzzle (wish: PuzzleWish)
        "Donne un exercice : une de vos erreurs passées, un exercice manqué, ou un nouveau à votre niveau. \
         « puzzle daily » est le même pour tous. « resign » montre la solution, et « again » passe au suivant."
        "Gives a puzzle: one of your past mistakes, one that you missed, or a new one of your level. \
         “puzzle daily” is the same for everyone. “resign” shows the solution, and “again” goes on to the next.";
    Coach ["words", "mots"] => Words () needs Game
        "Au SUTOM, liste les mots encore possibles, les plus courants d'abord."
        "In SUTOM, lists the words that still fit, common ones first.";
    Coach ["stats", "statistiques"] => Stats (name: Option<Name>)
        "Compte vos parties jouées, gagnées et nulles, par jeu et par niveau, ou celles d'une autre personne. \
         Donne aussi le classement, que suit « vs=auto », et le face-à-face entre deux personnes qui ont un nom."
        "Counts your games played, won and drawn, by game and level, or those of another person. \
         Also gives the rating, which “vs=auto” follows, and the head-to-head of two people who have names.";
}
