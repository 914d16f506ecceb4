export { default } from "fluent-editor:uk";
