// Pictures of every screen, to look at. They go to test-results/screens.
import { SIZES, test } from "./support/game";
import { SCREENS } from "./support/screens";

for (const [name, show] of Object.entries(SCREENS)) {
  test(name, async ({ game, page }) => {
    await show(game);
    await page.mouse.move(0, 0);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      for (const [width, height] of SIZES.filter(([width]) =>
        (process.env.WIDTHS ?? `${width}`).includes(`${width}`),
      )) {
        await page.setViewportSize({ width, height });
        await page.screenshot({
          path: `test-results/screens/${name}-${width}-${colorScheme}.png`,
          animations: "disabled",
        });
      }
    }
  });
}
