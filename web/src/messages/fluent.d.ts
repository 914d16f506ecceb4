// A language's `.ftl` files, as `build/fluent` compiles them.

declare module "fluent-first:*" {
  const words: import("./catalogue.ts").FirstWords;
  export default words;
}

declare module "fluent-editor:*" {
  const words: import("./editor-words.ts").EditorFiles;
  export default words;
}

declare module "fluent-room:*" {
  const words: import("./room-words.ts").RoomFiles;
  export default words;
}

declare module "fluent-class:*" {
  const words: import("./class-words.ts").ClassFiles;
  export default words;
}
