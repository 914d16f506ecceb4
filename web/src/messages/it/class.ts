export { default } from "fluent-class:it";
