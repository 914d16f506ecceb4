export { default } from "fluent-editor:it";
