// Shares a game with someone, as a link or as a picture.

import { button, copyButton, dialog, labelled } from "../core/controls.js";
import { div, download, h, svg } from "../core/dom.js";
import { t } from "../core/words.js";

/** @import {App} from "../core/app.js" */

/**
 * @param {string} label
 * @param {string} value
 */
function offer(label, value) {
  const field = labelled(label, h("input", { readonly: true, value }));
  return div("short-form", field, copyButton(t("Copier", "Copy"), value));
}

function localNote() {
  const words = t(
    "Ce lien ne s'ouvre que sur cet ordinateur. Le code marche partout.",
    "This link opens only on this computer. The code works anywhere.",
  );
  return h("p", { class: "note" }, words);
}

/**
 * Gives the author of a challenge its link, before the board appears.
 * @param {App} app
 */
export async function showChallenge(app) {
  const { challenge, challenge_link: link, local } = (await app.command("share")).result ?? {};
  if (!challenge || !link) return;
  const box = dialog(
    t("Votre défi est prêt", "Your challenge is ready"),
    offer(t("Le lien à envoyer", "The link to send"), link),
    offer(t("Son code", "Its code"), challenge),
    local && localNote(),
    button("here", t("Le faire deviner sur cet écran", "Have it guessed on this screen"), () => box.close()),
  );
}

/** @param {string[]} rows A `#` is a dark square. */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((it, x) => (it === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const label = t("Le lien, en code QR", "The link, as a QR code");
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  return svg("svg", { class: "qr", viewBox, role: "img", "aria-label": label }, svg("path", { d: squares.join("") }));
}

/**
 * Shows the link to the table that is on the screen.
 * @param {App} app
 */
export async function showInvitation(app) {
  const { result, sight: snapshot } = await app.ask("qr");
  if (!result || !snapshot?.table) return;
  const local = t(
    "Ce lien ne s'ouvre que sur cet ordinateur. Pour les autres appareils, il faut lancer le serveur avec --lan.",
    "This link opens only on this computer. For other devices, the server must be started with --lan.",
  );
  dialog(
    t("Invitez à votre table", "Invite to your table"),
    result.qr && qrCode(result.qr),
    offer(t("Le lien à envoyer", "The link to send"), snapshot.table.link),
    snapshot.table.local && h("p", { class: "note" }, local),
  );
}

/** @param {App} app */
export async function showLink(app) {
  const { result } = await app.command("share");
  const { code, link, challenge_link: challenge, local } = result ?? {};
  if (!code || !link) return;
  dialog(
    t("Partager", "Share"),
    challenge &&
      offer(t("Le défi : ce mot, sans vos essais", "The challenge: this word, without your guesses"), challenge),
    offer(t("Le lien de la partie", "The game's link"), link),
    offer(t("Son code", "Its code"), code),
    local && localNote(),
  );
}

/**
 * Downloads the picture that `png` makes, or hands it to the share menu if a phone has one.
 * @param {App} app
 */
export async function savePicture(app) {
  const drawing = (await app.ask("picture")).result?.svg;
  if (!drawing) return;
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(drawing)}` });
  await image.decode();
  const canvas = h("canvas", { width: 2 * image.width, height: 2 * image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) return;
  const files = [new File([png], `${app.snapshot?.state.game}.png`, { type: png.type })];
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files })) return download(files[0]);
  await navigator.share({ files }).catch((error) => error.name === "AbortError" || download(files[0]));
}
