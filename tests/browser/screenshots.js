// Takes every screen at every size: node screenshots.js FOLDER [light|dark]

import { tour } from "./screens.js";
import { DESKTOP, OFFLINE, PHONES, launch, visit } from "./support.js";

const [folder, colorScheme = "light"] = process.argv.slice(2);
const browser = await launch();
for (const options of [DESKTOP, ...PHONES]) {
  const tab = await visit(browser, OFFLINE, { ...options, colorScheme });
  await tour(tab, (name) => tab.page.screenshot({ path: `${folder}/${name}-${options.viewport.width}.png` }));
  await tab.close();
}
await browser.close();
