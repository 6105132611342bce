// Runs axe-core on a page.

import AxeBuilder from "@axe-core/playwright";

import { expect } from "./playground.js";

export async function expectAccessible(page, selector = "html") {
  // One row stands for the table's thousands of cells, which would take axe a minute.
  const axe = new AxeBuilder({ page }).include(selector).exclude("tr + tr").setLegacyMode();
  const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`),
  );
  expect(found, selector).toEqual([]);
}
