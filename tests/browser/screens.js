// A way through every screen, for the audit and for the screenshots.

const ANA = "Marie-Charlotte-Anaïs";
const BEN = "Jean-Baptiste-Édouard";

export async function tour(tab, look) {
  const { page } = tab;
  const escape = () => page.keyboard.press("Escape");
  const playCard = async () => {
    await page.locator("button.card:not([aria-disabled])").last().dispatchEvent("click");
    await tab.idle();
  };
  await look("home");
  await tab.click("position");
  await look("import");
  await escape();
  await tab.click("bid", "J♥", "9♥", "A♠", "7♣", "K♦", "10♥");
  await look("should-i-take");
  await escape();
  await tab.click("gomoku");
  await look("setup");
  await escape();

  await tab.type(`play gomoku players=${ANA},${BEN} time=50; H8; I9; I7; G9; H9; H10; J6; G11; F12; G10`);
  await tab.click("hint");
  await look("gomoku");
  await tab.type("K5; G12; L4; review; goto 12");
  await tab.click("analyse");
  await look("gomoku-review");
  await page.locator('[data-key^="try"]:not([data-key="try"])').first().click();
  await tab.idle();
  await tab.click("hint 3");
  await look("gomoku-study");
  await tab.click("share");
  await look("share");
  await escape();

  await tab.type(`play morpion players=${ANA},${BEN} first=1; B2; A1; C1; A3`);
  await tab.click("hint 3");
  await look("morpion");

  await tab.type(`play renju players=${ANA},${BEN} opening=swap2; H8; I9; I7`);
  await look("swap2");
  await tab.type("black; G9; G6; A1; I5; A15; K7");
  await look("renju");
  await tab.type("puzzle gomoku");
  await look("puzzle");
  await tab.click("solution");
  await look("puzzle-missed");

  await tab.type("play sutom word=poubelle; guess personne; guess paquebot");
  await page.keyboard.type("pou");
  await look("sutom");
  await tab.type("guess poubelle");
  await tab.click("analyse");
  await look("sutom-end");

  await tab.type(`play belote rules=classique players=${ANA},${BEN},${ANA}2,${BEN}2; pass; pass; pass; pass`);
  await look("belote-handover");
  await tab.click("reveal");
  await look("belote-second-round");
  await tab.type(`play coinche players=${ANA},${BEN},${ANA}2,${BEN}2; 80♠ 90♥ 100♠ 110♥ 120♠ 130♥ 140♠ 150♥`);
  await tab.click("reveal");
  await look("contree-bid");
  await tab.click("higher", "bid capot ♠", "reveal", "double", "reveal", "redouble", "reveal");
  await look("contree-play");
  await tab.type(`seed 6; play belote rules=classique players=${ANA} time=5`);
  await look("belote-bid");
  await tab.type("take");
  await look("belote-declarations");
  await playCard();
  await playCard();
  await tab.click("hint 3");
  await look("belote");
  while (!(await tab.isOver())) await playCard();
  await tab.click("analyse");
  await look("belote-end");
  await tab.click("review", "next");
  await look("belote-review");
  await tab.click("try");
  await look("belote-study");
  await tab.click("rules");
  await look("rules");
  await escape();

  await tab.click("console");
  await look("console");
  await tab.click("console", "home", "stats");
  await look("stats");
  await escape();
  await tab.click("library");
  await look("library");
  await page.locator(".kept button").first().click();
  await look("library-game");
}
