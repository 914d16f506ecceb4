import { expect, test } from "vitest";
import { nameFaults, nameFromFile } from "./names.ts";

const numbered = (n: number): string => `Face ${n}`;

test.each([
  ["grandma_rose.jpg", "Grandma Rose"],
  ["uncle-bob (2).JPEG", "Uncle Bob"],
  ["Anne-Marie.png", "Anne-Marie"],
  ["03 - McKenzie.jpg", "McKenzie"],
  ["e\u0301mile.jpg", "Émile"],
  ["李明.jpg", "李明"],
  ["Pia.jpg", "Pia"],
  ["Imogen 2.jpg", "Imogen 2"],
  ["IMG_2041.JPG", "Face 1"],
  ["IMG_E2041.JPG", "Face 1"],
  ["IMG-20240102-WA0003.jpg", "Face 1"],
  ["PXL_20240102_101112345.PORTRAIT.jpg", "Face 1"],
  ["Screenshot 2024-01-02 at 10.11.12.png", "Face 1"],
  ["1000004512.jpg", "Face 1"],
  ["F3A1B2C4-11AA-4B2B-9C3D-0123456789AB.jpeg", "Face 1"],
  ["image.jpg", "Face 1"],
  [".jpg", "Face 1"],
])("%s is called %s", (file, name) => {
  expect(nameFromFile(file, [], numbered)).toBe(name);
});

test("a new name is never one that is taken, nor too long", () => {
  expect(nameFromFile("sam.jpg", ["SAM ", "Sam 2"], numbered)).toBe("Sam 3");
  expect(nameFromFile("IMG_1.jpg", ["Face 2"], numbered)).toBe("Face 3");
  const long = `${"z".repeat(200)}.jpg`;
  expect(nameFromFile(long, [nameFromFile(long, [], numbered)], numbered).length).toBeLessThan(61);
});

test("missing and repeated names are pointed out", () => {
  expect(nameFaults(["Sam", " ", "sam ", "Ana", ""])).toEqual([
    "repeated",
    "missing",
    "repeated",
    null,
    "missing",
  ]);
});
