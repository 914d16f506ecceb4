export { default } from "fluent-editor:pt";
