import { expect, test } from "vitest";
import { statementOf } from "../../concepts/statement.ts";
import type { Deck, Question } from "../../wire/generated.ts";
import { loadMessages } from "../languages.ts";
import { withDeckWords } from "../room-words.ts";

const es = await withDeckWords(loadMessages("es"));

const deck: Deck = { characters: ["Ana", "Ida", "Omar"].map((name) => ({ name, traits: {} })) };

const hat = { trait: "hat", is: true };
const red = { trait: "hair", is: "red" };
const woman = { trait: "gender", is: "woman" };
const bald = { trait: "bald", is: true };

const bare = (text: string): string => text.replace(/[\u2068\u2069]/g, "");

function said(question: Question): string[] {
  return [
    es.whosWho.about(deck).question(statementOf(question, deck)),
    es.whosWho.about(deck).answer(true, statementOf(question, deck)),
    es.whosWho.about(deck).answer(false, statementOf(question, deck, false)),
  ].map(bare);
}

test.each<[Question, string, string, string]>([
  [hat, "¿Lleva sombrero?", "Sí, lleva sombrero.", "No, no lleva sombrero."],
  [red, "¿Tiene el pelo rojo?", "Sí, tiene el pelo rojo.", "No, no tiene el pelo rojo."],
  [woman, "¿Es una mujer?", "Sí, es una mujer.", "No, no es una mujer."],
  [bald, "¿Es una persona calva?", "Sí, es una persona calva.", "No, no es una persona calva."],
  [
    { not: hat },
    "¿Es alguien que no lleva sombrero?",
    "Así es, no lleva sombrero.",
    "No, sí que lleva sombrero.",
  ],
  [
    { all: [woman, hat] },
    "¿Es una mujer y lleva sombrero?",
    "Sí, es una mujer y lleva sombrero.",
    "No: o no es una mujer, o no lleva sombrero.",
  ],
  [
    { any: [hat, red] },
    "¿Es alguien que lleva sombrero o tiene el pelo rojo?",
    "Sí, lleva sombrero o tiene el pelo rojo.",
    "No, no lleva sombrero y no tiene el pelo rojo.",
  ],
  [
    { all: [hat, { not: red }] },
    "¿Es alguien que lleva sombrero y no tiene el pelo rojo?",
    "Así es, lleva sombrero y no tiene el pelo rojo.",
    "No: o no lleva sombrero, o tiene el pelo rojo.",
  ],
  [
    { any: [{ not: hat }, red] },
    "¿Es alguien que no lleva sombrero, o tiene el pelo rojo?",
    "Así es: o no lleva sombrero, o tiene el pelo rojo.",
    "No, sí que lleva sombrero y no tiene el pelo rojo.",
  ],
  [
    { not: { any: [hat, red] } },
    "¿Es alguien que no lleva sombrero y no tiene el pelo rojo?",
    "Así es, no lleva sombrero y no tiene el pelo rojo.",
    "No: o lleva sombrero o tiene el pelo rojo.",
  ],
  [{ faces: [0] }, "¿Es Ana?", "Sí, es Ana.", "No, no es Ana."],
  [
    { not: { faces: [0] } },
    "¿Es alguien que no es Ana?",
    "Así es, no es Ana.",
    "No, sí que es Ana.",
  ],
  [
    { faces: [0, 1, 2] },
    "¿Es Ana, Ida u Omar?",
    "Sí, es Ana, Ida u Omar.",
    "No, no es Ana, Ida ni Omar.",
  ],
  [
    { trait: "pirata", is: true },
    "¿Tiene el rasgo «pirata»?",
    "Sí, tiene el rasgo «pirata».",
    "No, no tiene el rasgo «pirata».",
  ],
])("%j is worded with both its answers", (question, ...sentences) => {
  expect(said(question)).toEqual(sentences);
});

test.each<[string, string | true, string, string]>([
  ["glasses", true, "Gafas", "¿Lleva gafas?"],
  ["sunglasses", true, "Gafas de sol", "¿Lleva gafas de sol?"],
  ["earrings", true, "Aretes", "¿Lleva aretes?"],
  ["necklace", true, "Collar", "¿Lleva collar?"],
  ["scarf", true, "Bufanda", "¿Lleva bufanda?"],
  ["tie", true, "Corbata", "¿Lleva corbata?"],
  ["beard", true, "Barba", "¿Tiene barba?"],
  ["Mustache", true, "Bigote", "¿Tiene bigote?"],
  ["freckles", true, "Pecas", "¿Tiene pecas?"],
  ["long_hair", true, "Pelo largo", "¿Tiene el pelo largo?"],
  ["short_hair", true, "Pelo corto", "¿Tiene el pelo corto?"],
  ["curly_hair", true, "Pelo rizado", "¿Tiene el pelo rizado?"],
  ["smiling", true, "Sonrisa", "¿Está sonriendo?"],
  ["gender", "man", "Hombre", "¿Es un hombre?"],
  ["girl", true, "Niña", "¿Es una niña?"],
  ["Sex", "F", "Femenino", "¿Es de sexo femenino?"],
  ["hair", "black", "Pelo negro", "¿Tiene el pelo negro?"],
  ["hair", "blond", "Pelo rubio", "¿Tiene el pelo rubio?"],
  ["hair", "white", "Pelo blanco", "¿Tiene el pelo blanco?"],
  ["hair", "brown", "Pelo castaño", "¿Tiene el pelo castaño?"],
  ["hair", "light brown", "Pelo castaño claro", "¿Tiene el pelo castaño claro?"],
  ["Grey hair", true, "Pelo gris", "¿Tiene el pelo gris?"],
  ["eyes", "brown", "Ojos marrones", "¿Tiene los ojos marrones?"],
  ["Eye Color", "Blue", "Ojos azules", "¿Tiene los ojos azules?"],
  ["shirt", "red", "Camiseta roja", "¿Lleva camiseta roja?"],
  ["shirt", "yellow", "Camiseta amarilla", "¿Lleva camiseta amarilla?"],
  ["shirt", "green", "Camiseta verde", "¿Lleva camiseta verde?"],
  ["shirt", "blue", "Camiseta azul", "¿Lleva camiseta azul?"],
  ["shirt", "dark red", "Camiseta rojo oscuro", "¿Lleva camiseta rojo oscuro?"],
  ["hat", "purple", "Sombrero morado", "¿Lleva sombrero morado?"],
  ["hair", "spiky", "Hair: spiky", "¿Tiene el rasgo «hair: spiky»?"],
  ["mascota", "gato", "Mascota: gato", "¿Tiene el rasgo «mascota: gato»?"],
  ["constructor", true, "Constructor", "¿Tiene el rasgo «constructor»?"],
])("%s as %s is labelled “%s” and asked as “%s”", (trait, is, label, sentence) => {
  expect(es.whosWho.about(deck).feature({ trait, word: is === true ? null : is })).toBe(label);
  expect(said({ trait, is })[0]).toBe(sentence);
});

test("a question inside another keeps its grouping", () => {
  expect(said({ all: [{ any: [hat, red] }, { not: { faces: [0] } }] })[0]).toBe(
    "¿Es alguien que (lleva sombrero o tiene el pelo rojo) y no es Ana?",
  );
});

test("a list of names takes “e” before an i, and keeps each name isolated", () => {
  expect(es.whosWho.these.names(["Ana", "Ida"])).toBe("\u2068Ana\u2069 e \u2068Ida\u2069");
});

test.each<[Question, number, number, string]>([
  [hat, 9, 8, "9 llevan sombrero y 8 no."],
  [{ not: hat }, 8, 1, "1 lleva sombrero y 8 no."],
  [woman, 2, 1, "2 son mujeres y 1 no."],
  [bald, 2, 3, "2 son personas calvas y 3 no."],
  [{ any: [hat, red] }, 4, 4, "4 encajan y 4 no."],
  [{ faces: [0] }, 1, 2, "Puede ser Ana, pero hay 2 más."],
])("the coach counts %j", (question, yes, no, sentence) => {
  expect(bare(es.whosWho.about(deck).split(statementOf(question, deck), yes, no))).toBe(sentence);
});
