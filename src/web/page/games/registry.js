// This registry lists the games. No other file outside a game's folder names a game.

import { belote } from "./belote/game.js";
import { gomoku } from "./gomoku/game.js";
import { morpion } from "./morpion/game.js";
import { sutom } from "./sutom/game.js";

/** @import {GameName, Snapshot} from "../core/types.js" */
/** @import {BeloteResult, BeloteSnapshot} from "./belote/types.js" */
/** @import {GomokuSnapshot} from "./gomoku/types.js" */
/** @import {MorpionSnapshot} from "./morpion/types.js" */
/** @import {SutomResult, SutomSnapshot} from "./sutom/types.js" */
/** @import {Game} from "./types.js" */

/** @typedef {MorpionSnapshot | GomokuSnapshot | SutomSnapshot | BeloteSnapshot} GameSnapshot */
/** @typedef {SutomResult & BeloteResult} GameResult */

/** The home screen shows the games in this order. The cast holds because a game only receives its own snapshots. */
export const GAMES = /** @type {Record<GameName, Game<Snapshot>>} */ ({ morpion, gomoku, sutom, belote });
