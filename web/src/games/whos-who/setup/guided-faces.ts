/** The guided round's six faces, from the built-in deck. */
export const FACES = [
  { name: "Ana", hat: false, glasses: true },
  { name: "Cleo", hat: true, glasses: false },
  { name: "Dev", hat: false, glasses: true },
  { name: "Mei", hat: true, glasses: true },
  { name: "Nia", hat: false, glasses: false },
  { name: "Finn", hat: true, glasses: false },
];

export const SECRET = "Mei";
