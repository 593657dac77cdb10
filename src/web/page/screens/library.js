// The library screen lists all of this browser's matches and studies, the latest first.

import { button, confirmation, dialog, form, labelled, toggleButton } from "../core/controls.js";
import { classes, div, h, p, redraw, span } from "../core/dom.js";
import { capitalised, t } from "../core/words.js";
import { GAMES } from "../games/registry.js";
import { archiveButtons } from "./archive.js";
import { showLink } from "./share.js";

/** @import {App} from "../core/app.js" */
/** @import {GameName, Kept} from "../core/types.js" */

/** The screen shows this many more matches at a time. */
const STEP = 30;

/** @param {Kept} kept */
const nameOf = ({ title, players }) => title ?? players.join(", ");

/** @param {Kept} kept */
const dateOf = ({ time }) =>
  new Date(1000 * time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

/**
 * Opens the dialog of all that can be done with one match.
 * @param {App} app
 * @param {Kept} kept
 * @param {() => Promise<void>} refresh
 */
function showActions(app, kept, refresh) {
  const resume = `/resume ${kept.id}`;
  /** @type {(key: string, label: string, act: () => unknown, isMain?: boolean) => HTMLElement} */
  const action = (key, label, act, isMain) =>
    button(key, label, () => (box.close(), act()), { class: isMain && "main" });
  /** Takes the match up, then does something with it. @type {(act: () => unknown) => () => Promise<unknown>} */
  const opened = (act) => async () => (await app.start(resume)).error || act();
  /** @param {FormData} data */
  async function rename(data) {
    box.close();
    await app.ask("title", { id: kept.id, title: String(data.get("title")).trim() || null });
    await refresh();
  }
  async function remove() {
    await app.run(`/delete ${kept.id}`);
    await refresh();
  }
  const confirmDeletion = () =>
    confirmation(
      t("Supprimer cette partie ?", "Delete this game?"),
      [
        `${GAMES[kept.game].name()} · ${nameOf(kept)} · ${dateOf(kept)}`,
        t("Elle disparaît pour de bon, avec ses études.", "It goes for good, with its studies."),
      ],
      t("La garder", "Keep it"),
      ["remove", t("Supprimer", "Delete"), remove],
    );
  const mayAnalyse = !kept.at_table && !(kept.status === "unfinished" && GAMES[kept.game].hasHiddenHands);
  const title = h("input", { name: "title", value: kept.title, maxlength: 32, autocomplete: "off" });
  const openLabel = kept.status === "unfinished" ? t("Reprendre", "Take up") : t("Ouvrir", "Open");
  const box = dialog(
    GAMES[kept.game].name(),
    p(`${kept.players.join(", ")} · ${kept.state} · ${dateOf(kept)}`),
    div(
      "row",
      action("open", openLabel, () => app.start(resume), true),
      kept.status !== "study" &&
        action(
          "review",
          t("Revoir", "Review"),
          opened(() => app.command("/review")),
        ),
      mayAnalyse &&
        action(
          "analyse",
          t("Analyser", "Analyse"),
          opened(() => app.command("/analyse")),
        ),
      !kept.at_table &&
        action(
          "share",
          t("Partager", "Share"),
          opened(() => showLink(app)),
        ),
    ),
    form(
      { class: "short-form" },
      rename,
      labelled(t("Son nom", "Its name"), title),
      h("button", {}, t("Nommer", "Name")),
    ),
    !kept.at_table && div("row quiet", action("delete", t("Supprimer…", "Delete…"), confirmDeletion)),
  );
}

/** @param {App} app */
export function libraryScreen(app) {
  const element = div("library column");
  /** @type {{game: GameName | null, most: number, matches: Kept[] | null, total: number}} */
  const shown = { game: null, most: STEP, matches: null, total: 0 };

  /** @param {Kept} kept */
  function item(kept) {
    const label = [
      h("strong", {}, GAMES[kept.game].name()),
      span("name", nameOf(kept)),
      span(classes("state", kept.result), capitalised(kept.state)),
      h("small", {}, dateOf(kept)),
    ];
    return h(
      "li",
      { "data-key": `item-${kept.id}` },
      button(kept.id, label, () => showActions(app, kept, refresh)),
    );
  }

  /** @type {(game: GameName | null, label: string) => HTMLElement} */
  const filter = (game, label) =>
    toggleButton(`only-${game}`, label, shown.game === game, () => {
      Object.assign(shown, { game, most: STEP });
      refresh();
    });

  function showMore() {
    shown.most += STEP;
    refresh();
  }

  function draw() {
    const { matches, total } = shown;
    const filters = /** @type {GameName[]} */ (Object.keys(GAMES)).map((game) => filter(game, GAMES[game].name()));
    const left = total - (matches?.length ?? 0);
    redraw(
      element,
      h("h1", {}, t("Mes parties", "My games")),
      div("filters row quiet", filter(null, t("Toutes", "All")), filters),
      matches?.length === 0 && p(t("Aucune partie pour l'instant.", "No game yet.")),
      h("ul", { class: "kept optional" }, matches?.map(item)),
      left > 0 && div("more row", button("more", t(`En voir plus (${left})`, `Show more (${left})`), showMore)),
      archiveButtons(app, refresh),
    );
  }

  async function refresh() {
    draw();
    const { result } = await app.ask("library", { game: shown.game, most: shown.most });
    if (result?.library) Object.assign(shown, { matches: result.library, total: result.total });
    draw();
  }

  return { element, refresh };
}
