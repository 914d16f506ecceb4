import { expect, type Locator, type Page } from "@playwright/test";
import { button } from "./rooms.ts";

export type TestFile = { name: string; mimeType: string; buffer: Buffer };

type Look = { width?: number; height?: number; hue?: number; orientation?: number };

/** An EXIF segment that holds nothing but an orientation. */
function exif(orientation: number): Buffer {
  const tiff = `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  return Buffer.from(`ffe10022457869660000${tiff.replaceAll(" ", "")}`, "hex");
}

/** A JPEG of a smiling face. As it is stored, its top is white and its bottom is black. */
export async function photo(page: Page, name: string, look: Look = {}): Promise<TestFile> {
  const { width = 300, height = 400, orientation } = look;
  const hue =
    look.hue ?? [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const address = await page.evaluate(
    ({ width, height, hue }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
      const unit = Math.min(width, height) / 100;
      for (const [colour, top] of [
        ["white", 0],
        [`hsl(${hue} 70% 70%)`, 0.2],
        ["black", 0.8],
      ] as const) {
        pen.fillStyle = colour;
        pen.fillRect(0, top * height, width, height);
      }
      const discs = [
        ["peachpuff", 0, 0, 26, 2],
        ["navy", -9, -6, 3, 2],
        ["navy", 9, -6, 3, 2],
        ["crimson", 0, 5, 11, 1],
      ] as const;
      for (const [colour, x, y, radius, halves] of discs) {
        pen.fillStyle = colour;
        pen.beginPath();
        pen.arc(width / 2 + x * unit, height / 2 + y * unit, radius * unit, 0, halves * Math.PI);
        pen.fill();
      }
      return canvas.toDataURL("image/jpeg", 0.8);
    },
    { width, height, hue },
  );
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const parts = orientation ? [jpeg.subarray(0, 2), exif(orientation), jpeg.subarray(2)] : [jpeg];
  return { name, mimeType: "image/jpeg", buffer: Buffer.concat(parts) };
}

/** One photo for each person, in a file called after them. */
export function photos(page: Page, names: string[]): Promise<TestFile[]> {
  return Promise.all(names.map((name) => photo(page, `${name}.jpg`)));
}

export function textFile(name: string, text: string): TestFile {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

export async function pickFiles(page: Page, label: string, files: TestFile[]): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, label).click();
  await (await chooser).setFiles(files);
}

/** Takes a table as it is read, and leaves the summary open. */
export async function importTable(page: Page, text: string): Promise<void> {
  await pickFiles(page, "Import a file", [textFile("class.csv", text)]);
  await button(page, "Import").click();
}

export function nameFields(page: Page): Locator {
  return page.getByRole("list", { name: "Faces" }).getByRole("textbox");
}

export async function expectNames(page: Page, names: string[]): Promise<void> {
  const typed = () =>
    nameFields(page).evaluateAll((fields) =>
      fields.map((field) => (field as HTMLInputElement).value),
    );
  await expect.poll(typed, { timeout: 45_000 }).toEqual(names);
}

export async function expectSaved(page: Page): Promise<void> {
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 60_000 });
  await expect(page.getByText("Saved", { exact: true })).toBeVisible({ timeout: 60_000 });
}

export async function openTab(
  page: Page,
  name: "Faces" | "Traits" | "Reactions" | "Share",
): Promise<void> {
  await page.getByRole("radio", { name }).check();
}

/** From the first page to a saved deck, in the editor. */
export async function makeDeck(page: Page, files: TestFile[]): Promise<void> {
  await page.getByRole("link", { name: /^Who’s Who/ }).click();
  await page.getByRole("link", { name: "Make your own" }).click();
  await pickFiles(page, "Add photos", files);
  await expect(nameFields(page).first()).toBeVisible({ timeout: 45_000 });
  await expectSaved(page);
}

/** From the editor to the Who's Who page, with this deck chosen. */
export async function playDeck(page: Page): Promise<void> {
  await button(page, "Play").click();
  await expect(button(page, /^Faces: /)).toBeVisible();
}

export async function privateLink(page: Page): Promise<string> {
  await button(page, "Your private link").click();
  const link = await page.getByRole("textbox", { name: "Your private link" }).inputValue();
  await button(page, "Close").click();
  return link;
}

/** Switches the play link on. */
export async function playLink(page: Page): Promise<string> {
  await openTab(page, "Share");
  await page.getByRole("switch", { name: "Play link" }).click();
  return page.getByRole("textbox", { name: "Play link" }).inputValue();
}
