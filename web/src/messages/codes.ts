type Coded = { code: string };

/** Words for every code of a refusal or a fault, so that a new code fails to compile. */
export type CodeWords<All extends Coded> = {
  [Code in All["code"]]: string | ((coded: Extract<All, { code: Code }>) => string);
};

export function wordCode<const One extends Coded>(
  words: NoInfer<Record<One["code"], string | ((coded: never) => string)>>,
  coded: One,
): string {
  // TypeScript cannot see that the entry and its argument have the same code.
  const entry = words[coded.code as One["code"]] as string | ((coded: One) => string);
  return typeof entry === "function" ? entry(coded) : entry;
}
