// Takes every screen at both sizes, light and dark: node screenshots.js FOLDER

import { tour } from "./screens.js";
import { DESKTOP, OFFLINE, PHONE, launch, visit } from "./support.js";

const browser = await launch();
const looks = [
  ["desktop", DESKTOP],
  ["phone", PHONE],
].flatMap((size) => ["light", "dark"].map((scheme) => [...size, scheme]));
await Promise.all(
  looks.map(async ([size, options, colorScheme]) => {
    const tab = await visit(browser, OFFLINE, { ...options, colorScheme });
    await tour(tab, (name) => tab.page.screenshot({ path: `${process.argv[2]}/${name}-${size}-${colorScheme}.png` }));
    await tab.close();
  }),
);
await browser.close();
