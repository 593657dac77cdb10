// Saves all of a browser's games and statistics as one file, and loads such a file.

import { button, dialog, fileInput } from "../core/controls.js";
import { div, download, h, p } from "../core/dom.js";
import { capitalised, t } from "../core/words.js";

/** @import {App} from "../core/app.js" */
/** @import {ArchivedFile, Frame} from "../core/types.js" */

const FORMAT = "recre archive";
const VERSION = 2;
const LIMIT = 64 << 20;
/** A batch of this size stays well under the server's limit for one request. */
const BATCH = 60_000;

/** @param {string[]} faults */
const refusals = (faults) => [...new Set(faults)].map((fault) => h("p", { class: "refusal" }, capitalised(fault)));

/** @param {App} app */
async function saveArchive(app) {
  /** @type {ArchivedFile[]} */
  const files = [];
  /** @type {number | null | undefined} */
  let from = 0;
  const faults = [];
  while (typeof from === "number") {
    /** @type {Frame} */
    const { result } = await app.ask("export", { from });
    if (!result?.archive) return;
    files.push(...result.archive);
    faults.push(...(result.faults ?? []));
    from = result.next;
  }
  const text = JSON.stringify({ format: FORMAT, version: VERSION, files }, null, 1);
  download(new File([text], `recre-${app.today}.json`, { type: "application/json" }));
  if (faults.length > 0) dialog(t("Ceci manque au fichier", "The file lacks these"), refusals(faults));
}

/**
 * @param {File} file
 * @returns {Promise<ArchivedFile[] | string>} The result is the archive's files, or the reason for refusing it.
 */
async function read(file) {
  if (file.size > LIMIT) return t("Ce fichier dépasse 64 Mio.", "This file is over 64 MiB.");
  const archive = await new Response(file).json().catch(() => null);
  if (archive?.format === FORMAT && archive.version > VERSION) {
    return t("Ce fichier demande une version plus récente du jeu.", "This file needs a newer version of the game.");
  }
  const isSound = (/** @type {ArchivedFile} */ it) => typeof it?.key === "string" && typeof it.text === "string";
  return archive?.format === FORMAT && Array.isArray(archive.files) && archive.files.every(isSound)
    ? archive.files
    : t("Ce fichier ne vient pas d'ici, ou il est incomplet.", "This file does not come from here, or is incomplete.");
}

/** @param {ArchivedFile[]} files */
function batches(files) {
  /** @type {ArchivedFile[][]} */
  const all = [];
  let size = Infinity;
  for (const file of files) {
    const weight = JSON.stringify(file).length;
    if (size + weight > BATCH) {
      all.push([]);
      size = 0;
    }
    all[all.length - 1].push(file);
    size += weight;
  }
  return all;
}

/**
 * Adds a file's games to this browser's, and returns paragraphs that report the outcome.
 * @param {App} app
 * @param {File} file
 */
async function loadArchive(app, file) {
  const files = await read(file);
  if (typeof files === "string") return h("p", { class: "refusal" }, files);
  let added = 0;
  const faults = [];
  for (const archive of batches(files)) {
    const { result, error } = await app.ask("import", { archive });
    added += result?.added ?? 0;
    faults.push(...(result?.faults ?? [error ?? t("Le chargement a été interrompu.", "Loading was interrupted.")]));
  }
  const outcome = added
    ? t("Les parties et les statistiques du fichier sont ajoutées.", "The file's games and statistics are added.")
    : !faults.length && t("Tout ce que contient ce fichier était déjà ici.", "All that this file holds was here.");
  return [outcome && p(outcome), refusals(faults)];
}

/**
 * Makes the buttons that save and load an archive.
 * @param {App} app
 * @param {() => Promise<void>} refresh
 */
export function archiveButtons(app, refresh) {
  /** @param {MouseEvent} event */
  const choose = ({ currentTarget }) =>
    /** @type {HTMLElement} */ (currentTarget).nextElementSibling?.dispatchEvent(new MouseEvent("click"));
  return div(
    "archive row quiet",
    button("export", t("Télécharger mes parties", "Download my games"), () => saveArchive(app)),
    button("import", t("Charger des parties", "Load games"), choose),
    fileInput({ accept: ".json,application/json", hidden: true }, async (file, input) => {
      const outcome = await loadArchive(app, file);
      input.value = "";
      await refresh();
      dialog(t("Charger des parties", "Load games"), outcome);
    }),
  );
}
