import type { Page } from "playwright";
import { expect, onTestFinished } from "vitest";
import type { Look } from "../../../core/contracts/look.ts";
import { APP_FAULT_RULE, type World } from "../../../core/world/world.ts";
import { openApp } from "../../../tests/support/app-page.ts";

const PATIENCE_MS = 20_000;

/** Opens the CRM for one test, which fails if the page or the server throws. */
export async function openCrm(world: World, path: string, look?: Look) {
  const { page, errors, close } = await openApp(world, path, { look });
  page.setDefaultTimeout(PATIENCE_MS);
  onTestFinished(async () => {
    await close();
    expect(errors).toEqual([]);
    expect(world.audit.filter(({ refusal }) => refusal?.rule === APP_FAULT_RULE)).toEqual([]);
  });
  const control = (role: Parameters<Page["getByRole"]>[0], name: string | RegExp) =>
    page.getByRole(role, { name, exact: true });
  return {
    page,
    control,
    press: (name: string | RegExp) => control("button", name).click(),
    fill: (name: string, text: string) => control("textbox", name).fill(text),
    choose: (name: string, label: string) => control("combobox", name).selectOption({ label }),
    see: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    async lookUp(name: string, text: string, option: RegExp) {
      await control("combobox", name).fill(text);
      await control("option", option).click();
    },
    /** Presses a dialog's button and waits for the dialog to go. */
    async confirm(name: string) {
      await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
  };
}
